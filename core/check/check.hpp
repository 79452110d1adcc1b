#pragma once

// The checker, as the rest of mazestack uses it.

#include <mazestack/check.hpp>

#include <set>

namespace mazestack::check {

/// What a program printed outside its drawings and its log.
struct Printed {
    /// In UTF-8. They are kept only for a program that mazestack has run.
    std::vector<std::string> lines;
    /// Set if the last drawing is the assignment's, and has no marks.
    std::optional<std::size_t> linesBeforeUnmarkedDrawing;
};

/// What earlier runs of a program have shown about the way that it prints.
struct Habits {
    /// See `Forms`.
    std::set<std::string> forms;
    /// Whether the program says in its own way that there is no path. It may be empty.
    std::function<bool(const Printed&)> saysNoPath;
};

struct Checked {
    Judgement judgement;
    enum class Content { Text, Blank, Binary } content = Content::Text;
    /// The forms in which the answer proves a path.
    std::set<std::string> forms;
    Printed printed;
};

/// Like `checkAnswer`. It spares the 24 searches for `Judgement::orders` unless they are wanted.
/// `habits` is null unless mazestack has run the program itself.
Checked judge(const Maze& maze, std::string_view bytes, const CheckOptions& options,
              bool wantsOrders, const Habits* habits = nullptr);

/// Fills in `Judgement::message` from its parts.
Judgement withMessage(Judgement judgement);
/// The line that names the error, if a text holds the report of a crash.
std::optional<std::string> crashReportIn(std::string_view bytes);
/// The words of a text in lower case, with one blank between them.
std::string wordsIn(std::string_view text);

} // namespace mazestack::check
