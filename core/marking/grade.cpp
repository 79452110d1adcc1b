#include <mazestack/marking.hpp>

#include "check/check.hpp"
#include "check/find/screen.hpp"
#include "text/ascii.hpp"
#include "text/encoding.hpp"
#include "text/translate.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>

namespace mazestack {
namespace {

namespace fs = std::filesystem;

/// The largest file that is read as a maze.
constexpr std::size_t mazeLimit = std::size_t{1} << 30U;

/// Valid UTF-8, with a replacement character for each byte of a name that is not.
std::string utf8Of(const fs::path& path) {
    const std::u8string name = path.u8string();
    return encode(decode(std::string(name.begin(), name.end())));
}

std::string inLowerCase(std::string text) {
    std::ranges::transform(text, text.begin(), toLower);
    return text;
}

/// A file or a folder.
struct Item {
    std::string name;
    fs::path path;
    fs::file_type type = fs::file_type::none;
};

/// Whether an editor, an archiver or the system may have left it behind.
bool isLitter(const Item& item) {
    return item.name.starts_with('.') || item.name.ends_with('~') || item.name == "__MACOSX";
}

/// What a folder holds, by name. Of the litter, only folders are kept.
std::expected<std::vector<Item>, std::string> itemsIn(const fs::path& folder) {
    std::vector<Item> items;
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator();
         at.increment(error)) {
        std::error_code ignored; // a broken link has the type "not found"
        Item item{utf8Of(at->path().filename()), at->path(), at->status(ignored).type()};
        if (!isLitter(item) || item.type == fs::file_type::directory) {
            items.push_back(std::move(item));
        }
    }
    if (error) {
        return std::unexpected(translate("{}: {}", utf8Of(folder), error.message()));
    }
    std::ranges::sort(items, {}, &Item::name);
    return items;
}

/// Reads a regular file, up to a byte past the limit.
std::optional<std::string> readUpTo(const fs::path& path, std::size_t limit) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    std::ifstream in(path, std::ios::binary);
    if (error || !in) {
        return std::nullopt;
    }
    std::string bytes(std::min<std::uintmax_t>(size, limit + 1), '\0');
    in.read(bytes.data(), std::ssize(bytes));
    bytes.resize(static_cast<std::size_t>(in.gcount()));
    return in.bad() ? std::nullopt : std::optional(std::move(bytes));
}

bool mayBeMaze(const Item& item) {
    const std::string extension = inLowerCase(utf8Of(item.path.extension()));
    const auto isUsedBy = [&](const Format& format) {
        return std::ranges::count(format.extensions, std::string_view(extension).substr(1)) > 0;
    };
    return item.type == fs::file_type::regular && item.name != "manifest.csv" &&
           !inLowerCase(item.name).starts_with("readme") &&
           (extension.empty() || std::ranges::any_of(formats(), isUsedBy));
}

/// The maze that a file answers: the longest name that it begins with, before a dot. The case of
/// the letters counts only where it tells two mazes apart.
std::optional<std::size_t> mazeFor(std::string_view file, const std::vector<std::string>& names) {
    for (std::size_t end = file.size(); end != std::string_view::npos; end = file.rfind('.')) {
        file = file.substr(0, end);
        auto name = std::ranges::find(names, file);
        if (name == names.end()) {
            name = std::ranges::find_if(
                names, [&](const std::string& other) { return equalIgnoringCase(file, other); });
        }
        if (name != names.end()) {
            return name - names.begin();
        }
    }
    return std::nullopt;
}

/// Which of several files for one maze is the answer: the lowest.
auto preferenceFor(const Item& item) {
    constexpr std::array usual{".txt", ".out", ".log"};
    const std::string extension = inLowerCase(utf8Of(item.path.extension()));
    return std::tuple(item.type != fs::file_type::regular,
                      std::ranges::find(usual, extension) - usual.begin(), item.name.size());
}

std::string reasonFor(const Judgement& judgement) {
    std::string reason = judgement.message;
    if (judgement.step > StepNumber{0}) {
        reason = translate("Step {}, line {}: {}", judgement.step.value, judgement.line, reason);
    } else if (judgement.line > 0) {
        reason = translate("Line {}: {}", judgement.line, reason);
    }
    for (const std::string& note : judgement.notes) {
        reason += " " + note;
    }
    return reason;
}

Mark markFile(const Question& question, const Item& item, CheckOptions options) try {
    const Maze& maze = question.maze;
    options.file = question.file;
    if (item.type != fs::file_type::regular) { // opening a pipe would wait for ever
        return {Verdict::Wrong, "missing", translate("{} is not a file.", item.name)};
    }
    const auto bytes = readUpTo(item.path, answerLimit(maze));
    if (!bytes) {
        return {Verdict::Undecided, "unreadable", translate("{} cannot be read.", item.name)};
    }
    return markOf(maze, *bytes, check::judge(maze, *bytes, options, false).judgement);
} catch (const std::bad_alloc&) {
    return {Verdict::Undecided, "unreadable",
            translate("There is not enough memory to check {}.", item.name)};
}

Student markStudent(const Item& folder, const std::vector<Question>& mazes,
                    const CheckOptions& options, Gradebook& book) {
    const auto items = itemsIn(folder.path);
    if (!items) {
        return {folder.name, {mazes.size(), Mark{Verdict::Undecided, "unreadable", items.error()}}};
    }
    std::vector<std::vector<Item>> candidates(mazes.size());
    for (const Item& item : *items) {
        if (const auto index = mazeFor(item.name, book.mazes)) {
            candidates[*index].push_back(item);
        }
    }
    Student student{folder.name};
    for (const Question& question : mazes) {
        const std::vector<Item>& files = candidates[student.marks.size()];
        if (files.empty()) {
            student.marks.push_back({Verdict::Wrong, "missing", translate("There is no answer.")});
            continue;
        }
        const Item& file = *std::ranges::min_element(files, {}, preferenceFor);
        if (files.size() > 1) {
            book.notes.push_back(translate("{}: marked, of several answers to {}",
                                           utf8Of(file.path), question.name));
        }
        student.marks.push_back(markFile(question, file, options));
    }
    return student;
}

} // namespace

std::expected<std::vector<Question>, std::string> readQuestions(const fs::path& folder,
                                                                const ReadOptions& options,
                                                                const Services& services,
                                                                std::vector<std::string>& notes) {
    const auto items = itemsIn(folder);
    if (!items) {
        return std::unexpected(items.error());
    }
    std::vector<Question> mazes;
    for (const Item& item : *items) {
        const std::string file = utf8Of(item.path);
        if (!mayBeMaze(item)) {
            if (item.type != fs::file_type::directory && item.name != "manifest.csv") {
                notes.push_back(translate("{}: not taken for a maze", file));
            }
            continue;
        }
        auto bytes = readUpTo(item.path, mazeLimit);
        if (!bytes || bytes->size() > mazeLimit) {
            return std::unexpected(
                translate("{}: the file cannot be read, or is over 1 GiB", file));
        }
        if (bytes->starts_with("\xEF\xBB\xBFstudent,")) { // the marks of an earlier run
            continue;
        }
        ReadResult reading = readMaze(*bytes, options, services);
        if (!reading) {
            return std::unexpected(reading.error().message(file));
        }
        for (const Note& note : reading->notes) {
            notes.push_back(translate("{}: {}", file, note.text));
        }
        MazeFile others = MazeFile::of(*reading);
        std::string name = utf8Of(item.path.stem());
        if (std::ranges::count(mazes, name, &Question::name) > 0) {
            return std::unexpected(translate("{}: another maze has the same name", file));
        }
        mazes.push_back(
            {std::move(name), *std::move(bytes), std::move(reading->maze), std::move(others)});
    }
    std::ranges::sort(mazes, {}, &Question::name);
    if (mazes.empty()) {
        return std::unexpected(translate("{}: the folder holds no mazes", utf8Of(folder)));
    }
    return mazes;
}

Mark markOf(const Maze& maze, std::string_view answer, const Judgement& judgement) {
    if (judgement.verdict == Verdict::Right) {
        return {Verdict::Right, std::string(jsonName(Verdict::Right))};
    }
    if (judgement.mistake) {
        const bool isEndless = answer.size() > answerLimit(maze);
        return {Verdict::Wrong,
                std::string(jsonName(isEndless ? Mistake::Endless : *judgement.mistake)),
                reasonFor(judgement)};
    }
    const Text text = Text::decode(answer);
    const Progress unwatched;
    check::Heartbeat heartbeat(unwatched);
    if (const check::Screen screen(text, heartbeat); !screen.isText() || screen.isBlank()) {
        return {Verdict::Wrong, screen.isText() ? "empty" : "binary", judgement.message};
    }
    return {Verdict::Undecided, std::string(jsonName(Verdict::Undecided)), reasonFor(judgement)};
}

std::optional<double> Student::grade(double outOf) const {
    if (marks.empty() || count(Verdict::Undecided) > 0) {
        return std::nullopt;
    }
    const double share =
        static_cast<double>(count(Verdict::Right)) / static_cast<double>(marks.size());
    return std::min(std::round(share * outOf * 100) / 100, outOf);
}

std::int64_t Student::count(Verdict verdict) const {
    return std::ranges::count(marks, verdict, &Mark::verdict);
}

std::expected<Gradebook, std::string> grade(const fs::path& mazes, const fs::path& answers,
                                            const Services& services) {
    return grade(mazes, answers, {}, {}, services);
}

std::expected<Gradebook, std::string> grade(const fs::path& mazes, const fs::path& answers,
                                            const ReadOptions& reading,
                                            const CheckOptions& checking,
                                            const Services& services) {
    CheckOptions options = checking;
    options.progress = {};
    Gradebook book;
    const auto set = readQuestions(mazes, reading, services, book.notes);
    const auto folders = itemsIn(answers);
    if (!set || !folders) {
        return std::unexpected(set ? folders.error() : set.error());
    }
    for (const Question& question : *set) {
        book.mazes.push_back(question.name);
    }
    double done = 0;
    for (const Item& folder : *folders) {
        if (services.progress &&
            !services.progress(done++ / static_cast<double>(folders->size()))) {
            return std::unexpected(translate("cancelled"));
        }
        std::optional<Student> student;
        if (folder.type == fs::file_type::directory && folder.name != "__MACOSX") {
            student = markStudent(folder, *set, options, book);
        }
        const auto isMissing = [](const Mark& mark) { return mark.label == "missing"; };
        if (student && !(isLitter(folder) && std::ranges::all_of(student->marks, isMissing))) {
            book.students.push_back(*std::move(student));
        } else {
            book.notes.push_back(translate("{}: not a student's folder", utf8Of(folder.path)));
        }
    }
    if (book.students.empty()) {
        return std::unexpected(
            translate("{}: expected a folder for each student", utf8Of(answers)));
    }
    return book;
}

} // namespace mazestack
