#include "marking/collected_answers.hpp"

#include "marking/file_names.hpp"
#include "text/ascii.hpp"
#include "text/translate.hpp"

#include <algorithm>
#include <fstream>

namespace mazestack {
namespace {

namespace fs = std::filesystem;

/// The largest file that is read as a maze.
constexpr std::size_t mazeLimit = std::size_t{1} << 30U;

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

/// What a folder holds, by name, without hidden files and backup copies.
std::expected<std::vector<Item>, std::string> itemsIn(const fs::path& folder) {
    std::vector<Item> items;
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator();
         at.increment(error)) {
        std::error_code ignored; // a broken link has the type "not found"
        Item item{nameInUtf8(at->path().filename()), at->path(), at->status(ignored).type()};
        const bool isHidden = item.name.starts_with('.') || item.name.ends_with('~');
        if (!isLitter(at->path()) && (!isHidden || item.type == fs::file_type::directory)) {
            items.push_back(std::move(item));
        }
    }
    if (error) {
        return std::unexpected(translate("{}: {}", nameInUtf8(folder), error.message()));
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
    const std::string extension = inLowerCase(nameInUtf8(item.path.extension()));
    const auto isUsedBy = [&](const Format& format) {
        return std::ranges::count(format.extensions, std::string_view(extension).substr(1)) > 0;
    };
    return item.type == fs::file_type::regular && item.name != "manifest.csv" &&
           !inLowerCase(item.name).starts_with("readme") &&
           (extension.empty() || std::ranges::any_of(formats(), isUsedBy));
}

/// The maze that a file answers: the longest name that it begins with, before a dot. The case of
/// the letters counts only where it tells two mazes apart.
std::optional<std::size_t> mazeFor(std::string_view file, const Questions& questions) {
    for (std::size_t end = file.size(); end != std::string_view::npos; end = file.rfind('.')) {
        file = file.substr(0, end);
        auto maze = std::ranges::find(questions, file, &Question::name);
        if (maze == questions.end()) {
            maze = std::ranges::find_if(questions, [&](const SharedQuestion& other) {
                return equalIgnoringCase(file, other->name);
            });
        }
        if (maze != questions.end()) {
            return maze - questions.begin();
        }
    }
    return std::nullopt;
}

/// Which of several files for one maze is the answer: the lowest.
auto preferenceFor(const Item& item) {
    constexpr std::array usual{".txt", ".out", ".log"};
    const std::string extension = inLowerCase(nameInUtf8(item.path.extension()));
    return std::tuple(item.type != fs::file_type::regular,
                      std::ranges::find(usual, extension) - usual.begin(), item.name.size());
}

Mark markOfFile(const SharedQuestion& question, const Item& item,
                const MarkAnswer& markAnswer) try {
    if (item.type != fs::file_type::regular) { // opening a pipe would wait for ever
        return markOf(
            resultWithout(question, Outcome::Missing, translate("{} is not a file.", item.name)));
    }
    const auto bytes = readUpTo(item.path, answerLimit(question->maze));
    return bytes ? markAnswer(question, *bytes)
                 : markOf(resultWithout(question, Outcome::Unreadable,
                                        translate("{} cannot be read.", item.name)));
} catch (const std::bad_alloc&) {
    return markOf(resultWithout(question, Outcome::Unreadable,
                                translate("There is not enough memory to check {}.", item.name)));
}

} // namespace

std::expected<Questions, std::string> readQuestions(const fs::path& folder,
                                                    const ReadOptions& options, Services services,
                                                    std::vector<std::string>& notes) {
    services.progress = {};
    const auto items = itemsIn(folder);
    if (!items) {
        return std::unexpected(items.error());
    }
    Questions mazes;
    for (const Item& item : *items) {
        const std::string file = nameInUtf8(item.path);
        if (!mayBeMaze(item)) {
            if (item.type != fs::file_type::directory && item.name != "manifest.csv") {
                notes.push_back(translate("{}: this file was not taken for a maze", file));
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
        const std::string name = nameInUtf8(item.path.stem());
        if (std::ranges::count(mazes, name, &Question::name) > 0) {
            return std::unexpected(translate("{}: another maze has the same name", file));
        }
        const MazeFile read = MazeFile::of(*reading);
        mazes.push_back(std::make_shared<Question>(
            Question{name, *std::move(bytes), std::move(reading->maze), read}));
    }
    std::ranges::sort(mazes, {}, &Question::name);
    if (mazes.empty()) {
        return std::unexpected(translate("{}: the folder holds no mazes", nameInUtf8(folder)));
    }
    return mazes;
}

std::vector<Mark> markAnswers(const fs::path& folder, const Questions& questions,
                              const MarkAnswer& markAnswer, std::vector<std::string>& notes) {
    const auto items = itemsIn(folder);
    std::vector<std::vector<Item>> candidates(questions.size());
    for (const Item& item : items.value_or(std::vector<Item>{})) {
        if (const auto index = mazeFor(item.name, questions)) {
            candidates[*index].push_back(item);
        }
    }
    std::vector<Mark> marks;
    for (const SharedQuestion& question : questions) {
        const std::vector<Item>& files = candidates[marks.size()];
        if (files.empty()) {
            marks.push_back(markOf(
                items ? resultWithout(question, Outcome::Missing, translate("There is no answer."))
                      : resultWithout(question, Outcome::Unreadable, items.error())));
            continue;
        }
        const Item& file = *std::ranges::min_element(files, {}, preferenceFor);
        if (files.size() > 1) {
            notes.push_back(translate("{}: this file was marked, of several answers to {}",
                                      nameInUtf8(file.path), question->name));
        }
        marks.push_back(markOfFile(question, file, markAnswer));
    }
    return marks;
}

bool holdsAnswers(const fs::path& folder, const Questions& questions) {
    return std::ranges::any_of(
        itemsIn(folder).value_or(std::vector<Item>{}), [&](const Item& item) {
            return item.type == fs::file_type::regular && mazeFor(item.name, questions);
        });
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
    const auto markAnswer = [&](const SharedQuestion& question, const std::string& answer) {
        return markOf(resultOfAnswer(question, answer, options));
    };
    Gradebook book;
    const auto set = readQuestions(mazes, reading, services, book.notes);
    const auto folders = itemsIn(answers);
    if (!set || !folders) {
        return std::unexpected(set ? folders.error() : set.error());
    }
    std::ranges::transform(*set, std::back_inserter(book.mazes), &Question::name);
    double done = 0;
    for (const Item& folder : *folders) {
        if (services.progress &&
            !services.progress(done++ / static_cast<double>(folders->size()))) {
            return std::unexpected(translate("cancelled"));
        }
        if (folder.type == fs::file_type::directory &&
            (!folder.name.starts_with('.') || holdsAnswers(folder.path, *set))) {
            book.students.push_back(
                {folder.name, markAnswers(folder.path, *set, markAnswer, book.notes)});
        } else {
            book.notes.push_back(
                translate("{}: this is not a student's folder", nameInUtf8(folder.path)));
        }
    }
    if (book.students.empty()) {
        return std::unexpected(
            translate("{}: expected a folder for each student", nameInUtf8(answers)));
    }
    return book;
}

} // namespace mazestack
