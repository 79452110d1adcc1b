#include "run/program.hpp"

#include "io/file_name.hpp"
#include "io/read_file.hpp"
#include "marking/file_names.hpp"

#include <QDir>
#include <QRegularExpression>
#include <QtConcurrentMap>

#include <future>
#include <numeric>

namespace mazestack::run {
namespace {

/// An error should name the student's own file, and not a copy that is gone. Java's report of the
/// settings that mazestack gave it is no message of the program's.
std::string tidiedErrors(const std::string& errors, const QString& folder) {
    static const QRegularExpression fromJava(R"(^Picked up JAVA_TOOL_OPTIONS.*\n)",
                                             QRegularExpression::MultilineOption);
    return QString::fromStdString(errors)
        .remove(QDir::toNativeSeparators(folder + u'/'))
        .remove(fromJava)
        .toStdString();
}

/// Python's own packages and the output of a build are no part of the student's work.
bool holdsOwnFiles(const fs::path& folder) {
    const QString name = nameOf(folder.filename());
    return !name.startsWith(u'.') && name != u"CMakeFiles" && name != u"node_modules" &&
           !fs::exists(folder / "pyvenv.cfg");
}

} // namespace

bool Computer::work(const std::function<void()>& job, const std::function<bool()>& goesOn) {
    const std::lock_guard lock(jobs);
    isCancelled = !goesOn();
    auto future = std::async(std::launch::async, job);
    while (future.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        isCancelled = isCancelled || !goesOn();
    }
    future.get();
    return !isCancelled;
}

void Computer::inParallel(std::size_t count, const std::function<void(std::size_t)>& work) const {
    std::vector<std::size_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    QtConcurrent::blockingMap(&pool, numbers, work);
}

QByteArray builtInFile(const QString& name) {
    return contentOf(":/watchers/" + name);
}

Program::Program(const Computer& computer, const std::function<fs::path(const fs::path&)>& fill)
    : computer_(computer), folder_(fill(scratch_.path() / "given")) {
    readFiles();
    if (!fileWithPathMethods(*sources_).isEmpty()) {
        const QString name = QString(driverName) + ".java";
        fs::remove(folder_ / FileName(name).path);
        writeFile(folder_ / FileName(name).path, builtInFile(name).toStdString());
    }
}

void Program::readFiles() {
    constexpr std::uintmax_t longestSource = 1U << 20U;
    for (auto at = fs::recursive_directory_iterator(folder_);
         at != fs::recursive_directory_iterator(); ++at) {
        const QString name = nameOf(at->path().lexically_relative(folder_));
        if (isLitter(at->path()) || (at->is_directory() && !holdsOwnFiles(at->path()))) {
            at.disable_recursion_pending();
            continue;
        }
        if (at->is_regular_file()) {
            files_ << name;
        }
        QFile file(at->path());
        if (languageOf(name) == Language::Unknown || !at->is_regular_file() ||
            at->file_size() > longestSource || !file.open(QIODevice::ReadOnly)) {
            continue;
        }
        // Java and Python refuse an accent that Windows has saved, even in a comment. Java also
        // refuses a byte order mark.
        const QByteArray bytes = file.readAll();
        file.close();
        const QString text = QByteArrayView(bytes).isValidUtf8() ? QString::fromUtf8(bytes)
                                                                 : QString::fromLatin1(bytes);
        const std::string& source = (*sources_)[name.toStdString()] =
            QString(text).remove(QChar::ByteOrderMark).toStdString();
        if (source != bytes.toStdString() && languageOf(name) != Language::C) {
            writeFile(at->path(), source);
        }
    }
    files_.sort();
}

/// `place` is an empty folder, or one that holds the maze. `files` are the program's own.
Run Program::runIn(const fs::path& place, const fs::path& files, Process process,
                   const Limits& limits, bool runsAlone) const {
    const Languages& languages = Languages::installed();
    process.folder = computer_.sandbox ? Sandbox::workFolder
                                       : QString::fromStdU16String(place.generic_u16string());
    std::ranges::for_each(process.variables,
                          [&](QString& value) { value.replace("{}", process.folder); });
    Variables variables = languages.variables;
    variables.insert(process.variables);
    process.variables = variables;
    if (!computer_.sandbox) {
        Importer().copy(files, place, Importer::Links::Follow);
        QString& program = process.words.front();
        program = program.startsWith("./") ? process.folder + program.sliced(1)
                                           : languages.pathOf(program);
    }
    if (runsAlone) {
        computer_.turn.lockForWrite();
    } else {
        computer_.turn.lockForRead();
    }
    const auto unlock = qScopeGuard([&] { computer_.turn.unlock(); });
    const IsCancelled isOver = [this] { return isCancelled(); };
    Run run = computer_.sandbox ? computer_.sandbox->run(process, {files, place}, limits, isOver)
                                : runProcess(process, limits, isOver);
    run.errors = tidiedErrors(run.errors, process.folder);
    return run;
}

const Run& Program::build(const Command& command) {
    const auto [entry, isNew] = builds_.try_emplace(command.text, Built{{}, folder_});
    auto& [run, folder] = entry->second;
    if (!isNew || command.isEmpty()) {
        return run;
    }
    const Limits limits{.time = std::chrono::minutes(2),
                        .outputBytes = Importer::programBytes,
                        .memoryBytes = std::int64_t{2} << 30U};
    const QStringList words = command.wordsFor(Launch::usualMazeName);
    for (const bool runsAlone : {false, true}) {
        if (!runsAlone || run.hitALimit()) {
            folder =
                scratch_.path() / (std::to_string(builds_.size()) + (runsAlone ? "-again" : ""));
            fs::create_directories(folder);
            run = runIn(folder, folder_,
                        {computer_.sandbox ? Sandbox::sendingFilesBack(words) : words}, limits,
                        runsAlone);
        }
    }
    if (!computer_.sandbox) {
        run.errors = run.output.substr(0, 16'384) + run.errors;
    } else if (run.succeeded()) {
        writeFile(scratch_.path() / "built.tar", run.output);
        Importer().unpack(scratch_.path() / "built.tar", folder);
    }
    run.output = {};
    return run;
}

// NOLINTNEXTLINE(bugprone-exception-escape): the handler only reads the exception's own words
Run Program::run(const Launch& launch, const Question& question, const Limits& limits,
                 const Additions& additions) const noexcept try {
    const Scratch place;
    writeFile(place.path() / FileName(launch.mazeFile()).path, question.bytes);
    for (const auto& [name, bytes] : additions.files) {
        writeFile(place.path() / FileName(name).path, bytes.toStdString());
    }
    QString input = QString(launch.input).replace("\\n", "\n").replace("{}", launch.mazeFile());
    input += input.isEmpty() || input.endsWith(u'\n') ? "" : "\n";
    const Process process{.words = additions.words + launch.run.wordsFor(launch.mazeFile()),
                          .input = launch.typesMaze ? QByteArray::fromStdString(question.bytes)
                                                    : input.toUtf8(),
                          .variables = additions.variables};
    return runIn(place.path(), builds_.at(launch.build.text).folder, process, limits,
                 additions.runsAlone);
} catch (const std::exception& error) {
    return {.ending = Ending::NotStarted, .cause = causeOf(error).toStdString()};
}

} // namespace mazestack::run
