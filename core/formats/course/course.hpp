#pragma once

// What `course` and `course-seven` share: three lines of two numbers, and a character a square.

#include "formats/common/source.hpp"

namespace mazestack {

bool looksLikeCourse(std::string_view text);
Found readCourse(const Source& source);
void writeCourse(const Maze& maze, std::ostream& out, const Services& services);

bool looksLikeCourseSeven(std::string_view text);
Found readCourseSeven(const Source& source);
void writeCourseSeven(const Maze& maze, std::ostream& out, const Services& services);
Losses courseSevenLosses(const Maze& maze);

struct CourseDialect {
    /// The characters that are squares, and the same as a message lists them.
    std::string_view alphabet;
    std::string_view listed;
    /// Turns as many characters as there are squares into plan bytes. False if one is no square.
    bool (*decodeRow)(std::string_view characters, std::span<std::uint8_t> squares);
};

struct CourseHeader {
    NumberPair size;
    NumberPair start;
    NumberPair finish;
    /// The text from the first row on.
    std::string_view body;
};

enum class CourseKind { None, Course, Seven };

/// Which of the two a text is, or nearly is, to judge by its first lines.
CourseKind courseKindOf(std::string_view text);

CourseHeader readCourseHeader(const Source& source);

/// Whether the first row is as long as the header, read this way, says.
bool firstRowFits(const CourseHeader& header, HeaderOrder order, const CourseDialect& dialect);

struct CourseRows {
    MazePlan plan;
    std::vector<Note> notes;
};

CourseRows readCourseRows(const Source& source, const CourseHeader& header, HeaderOrder order,
                          const CourseDialect& dialect);

/// Writes the three lines, with the column first.
void writeCourseHeader(const Maze& maze, std::ostream& out);

/// The maze with the ends that the header gives it.
Found withHeaderEnds(const Source& source, const CourseHeader& header, HeaderOrder order, Maze maze,
                     std::vector<Note> notes);

} // namespace mazestack
