#include "classes/class_marking.hpp"

#include "classes/unpacking.hpp"
#include "io/file_name.hpp"
#include "marking/collected_answers.hpp"
#include "marking/file_names.hpp"

#include <QCryptographicHash>
#include <QDir>
#include <QtConcurrentMap>

#include <numeric>

namespace mazestack::classes {
namespace {

struct NotUnpacked : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Whether a file is this one, or lies somewhere in this folder. It may do so through a link.
bool holds(const fs::path& input, const fs::path& file) {
    std::error_code error;
    const auto isTheFile = [&](const fs::path& path) { return fs::equivalent(path, file, error); };
    return isTheFile(input) ||
           std::ranges::any_of(fs::recursive_directory_iterator(
                                   input, fs::directory_options::skip_permission_denied, error),
                               isTheFile);
}

/// The bug that explains all of a program's failures is told once, with the smallest of them.
void addLikelyBug(run::TestReport& report) {
    if (Result* failure = report.smallestFailure();
        failure != nullptr && !report.likelyBug.empty()) {
        failure->judgement.advice = report.likelyBug;
        failure->judgement = check::withMessage(failure->judgement);
    }
}

} // namespace

ClassMarking::ClassMarking(ClassOptions options) : options_(std::move(options)) {
    options_.test.isInClass = true;
    supply_ = std::make_shared<run::MazeSupply>(options_.test);
    notes_ = supply_->notes();
    const fs::path& given = options_.submissions;
    if (options_.arePrograms && options_.inSandbox) {
        const auto& sandbox = computer_.sandbox.emplace(
            options_.shared, std::vector{given, options_.test.mazes,
                                         FileName(QDir::tempPath()).path, fs::path("/usr/src")});
        if (const auto refusal = sandbox.refusal()) {
            throw run::Failure(*refusal);
        }
        std::ranges::transform(sandbox.notesOnCompilers(), std::back_inserter(notes_),
                               &QString::toStdString);
    }
    const bool isZipped = fs::is_regular_file(given);
    for (const fs::path& folder : {isZipped ? fs::path() : given, options_.starter}) {
        if (!folder.empty() && !fs::is_directory(folder)) {
            throw run::Failure(tr("%1: there is no such folder").arg(run::nameOf(folder)));
        }
    }
    if (constexpr int roomInPrograms = 32; isZipped) {
        run::Importer(roomInPrograms).unpack(given, unzipped_.emplace().path());
    }
    QStringList mazes;
    for (const SharedQuestion& question : supply_->common()) {
        mazes << QString::fromStdString(question->name);
    }
    submissions_ = submissionsIn(isZipped ? unzipped_->path() : given, isZipped, mazes, notes_);
    if (submissions_.empty()) {
        throw run::Failure(tr("%1: expected a folder for each student, or a zip for each, or a "
                              "download from Moodle or Canvas")
                               .arg(run::nameOf(given)));
    }
    const Mark notYet{Verdict::Undecided, "not-run", tr("It was not run.").toStdString()};
    for (const Submission& submission : submissions_) {
        entries_.push_back(
            {{submission.name.toStdString(), std::vector(supply_->common().size(), notYet),
              submission.number.toStdString()}});
    }
}

std::expected<std::shared_ptr<ClassMarking>, QString>
ClassMarking::prepare(ClassOptions options) try {
    return std::shared_ptr<ClassMarking>(new ClassMarking(std::move(options)));
} catch (const std::exception& error) {
    return std::unexpected(run::causeOf(error));
}

Gradebook ClassMarking::book() const {
    Gradebook book{.notes = notes_, .hasPrograms = options_.arePrograms};
    std::ranges::transform(supply_->common(), std::back_inserter(book.mazes), &Question::name);
    const std::lock_guard lock(mutex_);
    for (const Entry& entry : entries_) {
        book.students.push_back(entry.student);
        book.notes.insert(book.notes.end(), entry.notes.begin(), entry.notes.end());
    }
    return book;
}

bool ClassMarking::reads(const fs::path& file) const {
    std::error_code error;
    if (!fs::is_regular_file(file, error)) {
        return false;
    }
    std::vector inputs{options_.test.like, options_.starter,
                       unzipped_ ? options_.submissions : fs::path()};
    for (const Submission& submission : submissions_) {
        std::ranges::transform(submission.parts, std::back_inserter(inputs),
                               &Submission::Part::path);
    }
    for (const fs::path& path : fs::directory_iterator(options_.test.mazes, error)) {
        if (std::ranges::count(supply_->common(), nameInUtf8(path.stem()), &Question::name) > 0) {
            inputs.push_back(path);
        }
    }
    return std::ranges::any_of(inputs, [&](const fs::path& input) { return holds(input, file); });
}

ClassMarking::Entry ClassMarking::entryOf(std::size_t student) const {
    const std::lock_guard lock(mutex_);
    return entries_[student];
}

run::Launch ClassMarking::launchOf(std::size_t student) const {
    return entryOf(student).launch;
}

void ClassMarking::markProgram(const Submission& submission,
                               const std::optional<run::Launch>& launch, Entry& entry) const {
    run::TestOptions options = options_.test;
    const Decisions decisions;
    const auto addVersion11 = [&](const fs::path& copy) {
        if (decisions.hasSomeOfVersion11()) {
            entry.files.addVersion11(copy);
        }
    };
    auto program = std::make_unique<run::Program>(computer_, [&](const fs::path& copy) {
        try {
            copySubmission(submission, copy);
            entry.files.current = FileDigests::of(copy);
            addVersion11(copy);
            // A command for the whole class is replaced only by a launch that has just been typed.
            const auto stored = options.given.run.isEmpty()
                                    ? decisions.launchOf(entry.student, entry.files)
                                    : std::nullopt;
            options.given = launch.value_or(stored.value_or(options.given));
            fs::path folder = unpackProgram(copy, options.given);
            addVersion11(copy);
            if (!options_.starter.empty()) {
                addStarterFiles(options_.starter, folder);
            }
            return folder;
        } catch (const std::runtime_error& error) {
            entry.files.ofVersion11 << run::causeOf(error).toUtf8();
            throw NotUnpacked(run::causeOf(error).toStdString());
        }
    });
    const auto test = std::make_shared<run::ProgramTest>(std::move(program), supply_, options);
    run::TestReport report = test->run();
    addLikelyBug(report);
    if (!report.works && options.given.run.isEmpty()) {
        entry.files.ofVersion11.clear(); // they are about what the teacher's own command printed
    }
    entry.test = options_.keepsPrograms ? test : nullptr;
    entry.launch = test->launch();
    entry.student.launch = report.works ? entry.launch.asOptions().toStdString() : "";
    entry.student.watched = report.watched;
    entry.student.searches = report.searches;
    std::ranges::transform(report.results, std::back_inserter(entry.student.marks), markOf);
}

/// Right programs print the very same answer if they try the neighbours in the same order.
Mark ClassMarking::markAnswer(const SharedQuestion& question, const std::string& answer) const {
    constexpr std::size_t mostKnown = 50;
    constexpr std::size_t longestKnown = std::size_t{1} << 16U;
    std::unique_lock lock(mutex_);
    auto& known = knownAnswers_[question];
    if (const auto same = known.find(answer); same != known.end()) {
        return same->second;
    }
    lock.unlock();
    Mark mark = markOf(resultOfAnswer(question, answer, options_.test.checking));
    lock.lock();
    if (known.size() < mostKnown && answer.size() <= longestKnown) {
        known.emplace(answer, mark);
    }
    return mark;
}

void ClassMarking::markOutputs(const Submission& submission, Entry& entry) const {
    const Questions& questions = supply_->common();
    const auto hasAnswers = [&](const fs::path& folder) { return holdsAnswers(folder, questions); };
    fs::path folder = submission.parts[0].path;
    std::optional<run::Scratch> copy;
    if (submission.parts.size() > 1 || !hasAnswers(folder)) {
        copySubmission(submission, copy.emplace().path());
        entry.files.current = FileDigests::of(copy->path());
        folder = unpackAnswers(copy->path(), hasAnswers);
    }
    entry.student.marks = markAnswers(
        folder, questions, std::bind_front(&ClassMarking::markAnswer, this), entry.notes);
    for (std::string& note : entry.notes) {
        if (copy) {
            note = QString::fromStdString(note)
                       .replace(QString::fromStdString(nameInUtf8(folder)), submission.name)
                       .toStdString();
        }
    }
    QCryptographicHash answers(QCryptographicHash::Md5);
    for (const Mark& mark : entry.student.marks) {
        answers.addData(mark.result->question->bytes);
        answers.addData(mark.result->output);
    }
    entry.files.current = answers.result();
}

/// Nothing that one submission does may cost the others their results.
void ClassMarking::mark(std::size_t student, const std::optional<run::Launch>& launch) {
    const Submission& submission = submissions_[student];
    Entry entry{{.name = submission.name.toStdString(), .number = submission.number.toStdString()}};
    try {
        if (options_.arePrograms) {
            markProgram(submission, launch, entry);
        } else {
            markOutputs(submission, entry);
        }
    } catch (const std::exception& error) {
        const bool isUnpacked =
            options_.arePrograms && dynamic_cast<const NotUnpacked*>(&error) == nullptr;
        const QString sentence =
            isUnpacked ? tr("It could not be run: %1.") : tr("The submission did not unpack: %1.");
        entry.student.marks.clear();
        for (const SharedQuestion& question : supply_->common()) {
            Result result =
                resultWithout(question, isUnpacked ? Outcome::NotRun : Outcome::NotUnpacked,
                              sentence.arg(run::causeOf(error)).toStdString());
            result.sources = std::make_shared<Sources>();
            entry.student.marks.push_back(markOf(std::move(result)));
        }
    }
    const std::lock_guard lock(mutex_);
    if (computer_.isCancelled) {
        return;
    }
    if (Decisions decisions;
        !entry.files.ofVersion11.isEmpty() || decisions.hasSomeOn(entry.student)) {
        decisions.apply(entry.student, entry.files);
    }
    entries_[student] = std::move(entry);
}

bool ClassMarking::markAll(const Progress& progress) {
    std::atomic<double> done = 0;
    const auto markEach = [&] {
        std::vector<std::size_t> students(submissions_.size());
        std::iota(students.begin(), students.end(), 0);
        QThreadPool pool; // its threads wait for runs, which need the computer's own threads
        QtConcurrent::blockingMap(&pool, students, [&](std::size_t student) {
            if (!computer_.isCancelled) {
                mark(student, std::nullopt);
            }
            done += 1;
        });
    };
    return computer_.work(markEach, [&] {
        return !progress || progress(done / static_cast<double>(submissions_.size()));
    });
}

bool ClassMarking::markAgain(std::size_t student, const run::Launch& launch,
                             const Progress& progress) {
    const bool isDone =
        computer_.work([&] { mark(student, launch); }, [&] { return !progress || progress(0); });
    const Entry entry = entryOf(student);
    return isDone && Decisions().storeLaunch(entry.student, entry.files, launch);
}

std::shared_ptr<const Result> ClassMarking::watched(std::size_t student, std::size_t maze,
                                                    const Progress& progress) {
    const Entry entry = entryOf(student);
    auto result = std::make_shared<Result>(*entry.student.marks[maze].result);
    if (entry.test) {
        computer_.work([&] { entry.test->watch(*result); },
                       [&] { return !progress || progress(0); });
    }
    return result;
}

bool ClassMarking::overrule(std::size_t student, std::size_t maze, std::optional<Verdict> verdict) {
    const std::lock_guard lock(mutex_);
    Entry& entry = entries_[student];
    Mark& mark = entry.student.marks[maze];
    const bool isStored =
        mark.result && Decisions().overrule(entry.student, entry.files, *mark.result, verdict);
    mark = isStored ? overruled(mark, verdict) : mark;
    return isStored;
}

bool ClassMarking::setGradeAndComment(std::size_t student, std::optional<double> grade,
                                      const std::string& comment) {
    const std::lock_guard lock(mutex_);
    Entry& entry = entries_[student];
    if (!entry.student.marks.front().result) { // so its files are not known yet
        return false;
    }
    entry.student.typedGrade = grade;
    entry.student.comment = comment;
    return Decisions().storeGradeAndComment(entry.student, entry.files);
}

QStringList remarksOn(const Gradebook& book) {
    QStringList remarks;
    for (const Student& student : book.students) {
        const QString name = QString::fromStdString(book.uniqueName(student));
        if (const Mark& first = student.marks.front(); student.waitsForTeacher()) {
            remarks << (first.result && first.result->isAboutWholeProgram() &&
                                first.verdict == Verdict::Undecided
                            ? ClassMarking::tr("%1: no grade. %2")
                                  .arg(name, QString::fromStdString(first.reason).simplified())
                            : ClassMarking::tr("%1: no grade. Answers that are undecided: %2.")
                                  .arg(name)
                                  .arg(student.waiting()));
        }
    }
    return remarks;
}

} // namespace mazestack::classes
