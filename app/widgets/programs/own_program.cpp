#include "widgets/programs/own_program.hpp"

#include "io/file_name.hpp"

#include <QApplication>
#include <QDateTime>
#include <QDirIterator>

namespace mazestack {
namespace {

QString folderOf(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() ? file.absolutePath() : path;
}

/// A number that changes when a source file is saved, added or removed. In a language that
/// mazestack does not know, every file counts.
std::size_t stateOfSources(const QString& path) {
    std::size_t known = 0;
    std::size_t all = 0;
    QDirIterator files(folderOf(path), QDir::Files, QDirIterator::Subdirectories);
    for (int count = 0; files.hasNext() && count < run::Importer::programFiles; ++count) {
        const QFileInfo file = files.nextFileInfo();
        const bool isKnown = run::languageOf(file.fileName()) != run::Language::Unknown;
        if (isKnown || known == 0) {
            (isKnown ? known : all) +=
                qHashMulti(0, file.filePath(), file.lastModified(), file.size());
        }
    }
    return known != 0 ? known : all;
}

/// A single source file may lie among downloads, so only the small files near it are copied.
std::unique_ptr<run::Program> copyOf(const run::Computer& computer, const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return run::ownProgram(computer, FileName(path).path);
    }
    return std::make_unique<run::Program>(computer, [&](const run::fs::path& copy) {
        constexpr qint64 largest = 1 << 20;
        const QDir top(folderOf(path));
        run::Importer importer;
        for (const QString& folder :
             QStringList(".") + top.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            for (const QFileInfo& file :
                 QDir(top.filePath(folder)).entryInfoList(QDir::Files | QDir::Readable)) {
                if (file.size() <= largest) {
                    const auto to = copy / FileName(top.relativeFilePath(file.filePath())).path;
                    run::fs::create_directories(to.parent_path());
                    importer.copy(file.filesystemCanonicalFilePath(), to,
                                  run::Importer::Links::Follow);
                }
            }
        }
        return copy;
    });
}

/// A result that waits for the user comes first. Of the right ones, a path is best to look at.
auto interestOf(const std::shared_ptr<const Result>& result) {
    constexpr std::size_t handyArea = 150;
    const Maze& maze = result->question->maze;
    return std::tuple(result->verdict() != Verdict::Right && result->outcome != Outcome::Limit,
                      result->verdict() == Verdict::Right,
                      maze.size().area() <= handyArea ? shortestLength(maze) : 0);
}

} // namespace

OwnProgram::OwnProgram(Preferences& preferences) : preferences_(preferences) {
    ticks_.setInterval(400);
    connect(&ticks_, &QTimer::timeout, this, &OwnProgram::tick);
    connect(&testJob_, &Job::runningChanged, this, &OwnProgram::changed);
    connect(&mazeJob_, &Job::runningChanged, this, &OwnProgram::changed);
}

bool OwnProgram::isProgram(const QString& path) {
    return QFileInfo(path).isDir() ||
           (QFileInfo(path).isFile() && run::languageOf(path) != run::Language::Unknown);
}

void OwnProgram::setPath(const QString& path) {
    const QString whole = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (QFileInfo(whole) != QFileInfo(this->path())) { // the old commands were for another program
        preferences_.testProgram.set({{"programs", whole}});
    }
    testedSources_.reset();
    forgetResults();
    emit changed();
}

void OwnProgram::setSettings(const RunSettings& settings) {
    preferences_.testProgram.set(settings.values());
    if (testedSources_) {
        test();
    }
    emit changed();
}

void OwnProgram::forgetResults() {
    results_.clear();
    otherResult_.reset();
    chosenIndex_.reset();
    error_.clear();
    mazeJob_.cancel();
    testJob_.cancel();
    session_ = std::make_shared<Session>();
}

void OwnProgram::test() {
    forgetResults();
    testedSources_ = stateOfSources(path());
    run::TestOptions options = settings().testOptions();
    options.given.mainFile = QFileInfo(path()).isFile() ? QFileInfo(path()).fileName() : QString();
    options.randomMazes = settings().randomMazes();
    options.shrinks = true;
    testJob_.start(
        [session = session_, path = path(), options](const Progress& progress) {
            const auto work = [&] {
                const auto supply = std::make_shared<run::MazeSupply>(options);
                session->test.emplace(copyOf(session->computer, path), supply, options);
                session->report =
                    session->test->run([&](run::Stage stage) { session->stage = stage; });
            };
            try {
                session->computer.work(work, [&] { return progress(0); });
            } catch (const std::exception& error) {
                return run::causeOf(error);
            }
            return QString();
        },
        [this](const QString& error) {
            error_ = error;
            if (error.isEmpty()) {
                takeReport();
            }
        });
}

void OwnProgram::takeReport() {
    run::TestReport& report = session_->report;
    for (const Result& result : report.results) {
        results_.push_back(std::make_shared<Result>(result));
    }
    auto first = std::ranges::max_element(results_, {}, interestOf);
    if (const Result* failure = report.smallestFailure()) {
        const auto smallest = std::make_shared<Result>(*failure);
        first = std::ranges::find(results_, failure->question, &Result::question);
        if (first == results_.end()) {
            const auto question = std::make_shared<Question>(*failure->question);
            question->name = tr("Smallest maze that fails").toStdString();
            smallest->question = question;
            first = results_.emplace(first);
        }
        *first = smallest;
    }
    firstToShow_ = first - results_.begin();
    emit tested();
}

void OwnProgram::setFollowsSaving(bool isOn) {
    if (isOn) {
        ticks_.start();
    } else {
        ticks_.stop();
    }
}

void OwnProgram::tick() {
    if (testedSources_ && QApplication::activeModalWidget() == nullptr &&
        testedSources_ != stateOfSources(path())) {
        test();
    } else if (isTesting()) {
        emit changed(); // its stage may be another
    }
}

run::Launch OwnProgram::launch() const {
    return report() != nullptr ? session_->test->launch() : settings().testOptions().given;
}

bool OwnProgram::isRightOnAll() const {
    return report() != nullptr && results_[firstToShow_]->verdict() == Verdict::Right &&
           !report()->randomLabels.contains("undecided");
}

std::shared_ptr<const Result> OwnProgram::chosen() const {
    return chosenIndex_ ? results_[*chosenIndex_] : otherResult_;
}

void OwnProgram::choose(std::size_t result) {
    chosenIndex_ = result;
    otherResult_.reset();
    mazeJob_.cancel();
    if (!chosen()->isWatched && report()->works) {
        startMazeJob([unwatched = chosen()](run::ProgramTest& test) {
            Result watched = *unwatched;
            test.watch(watched);
            return watched;
        });
    }
    emit changed();
}

void OwnProgram::chooseOtherMaze(const QString& name, const Maze& maze) {
    chosenIndex_.reset();
    otherResult_.reset();
    startMazeJob([name, copy = std::make_shared<Maze>(maze)](run::ProgramTest& test) {
        return test.tryMaze(name.toStdString(), *copy);
    });
}

void OwnProgram::startMazeJob(const std::function<Result(run::ProgramTest&)>& work) {
    mazeJob_.start(
        [session = session_, work](const Progress& progress) {
            auto result = std::make_shared<Result>();
            session->computer.work([&] { *result = work(*session->test); },
                                   [&] { return progress(0); });
            return result;
        },
        [this](const std::shared_ptr<Result>& result) {
            (chosenIndex_ ? results_[*chosenIndex_] : otherResult_) = result;
        });
}

} // namespace mazestack
