#pragma once

#include <mazestack/square.hpp>

#include <QString>

#include <ostream>

/// JSON is written piece by piece, since a path can have more squares than a document could hold.
namespace mazestack::cli::json {

std::string of(const QString& text);
std::string of(std::string_view utf8);
std::string of(Square square);

/// An array of what `project` makes of each element.
template <typename Range, typename Projection = std::identity>
std::string arrayOf(const Range& range, Projection project = {}) {
    std::string elements;
    for (const auto& element : range) {
        elements += (elements.empty() ? "" : ",") + of(std::invoke(project, element));
    }
    return '[' + elements + ']';
}

/// Writes an object on one line, and ends it when destroyed.
class Line {
public:
    /// Every object begins with the file that it is about.
    Line(std::ostream& out, const QString& file) : out_(&out) { out << "{\"file\":" << of(file); }
    Q_DISABLE_COPY_MOVE(Line)
    ~Line() { *out_ << "}\n"; }

    /// Starts a member, and returns the stream for its value.
    std::ostream& operator[](std::string_view key) { return *out_ << ",\"" << key << "\":"; }

private:
    std::ostream* out_;
};

/// The line for a file that could not be read.
void writeError(std::ostream& out, const QString& file, std::string_view message);

} // namespace mazestack::cli::json
