#include "marking/csv.hpp"
#include "marking/result.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ostream>

namespace mazestack {
namespace {

/// The first answer that is wrong, or else the first that is undecided.
/// A mistake that has been watched is explained best, so it comes before the others.
std::string firstMistake(const Gradebook& book, const Student& student) {
    const auto mark = std::ranges::max_element(student.marks, {}, [](const Mark& one) {
        const bool isWrong = one.verdict == Verdict::Wrong;
        return std::tuple(one.verdict != Verdict::Right, isWrong,
                          isWrong && one.result && one.result->watched);
    });
    return mark == student.marks.end() || mark->verdict == Verdict::Right
               ? std::string()
               : book.mazes.at(mark - student.marks.begin()) + ": " + mark->reason;
}

/// The columns after those of the mazes: each header, and this student's entry under it.
std::vector<std::pair<std::string_view, std::string>> summaryOf(const Gradebook& book,
                                                                const Student& student) {
    std::vector<std::pair<std::string_view, std::string>> columns{
        {"total", std::to_string(student.count(Verdict::Right))},
        {"wrong", std::to_string(student.count(Verdict::Wrong))},
        {"undecided", std::to_string(student.count(Verdict::Undecided))}};
    if (book.outOf) {
        const auto grade = student.grade(*book.outOf);
        columns.emplace_back("grade", grade ? fmt::format("{}", *grade) : "");
    }
    columns.emplace_back("first_mistake", firstMistake(book, student));
    if (book.hasPrograms) {
        // A spreadsheet would take options alone for a formula.
        columns.emplace_back("launch",
                             student.launch.empty() ? "" : "mazestack test " + student.launch);
        columns.emplace_back("watched", student.watched ? wordsOf(*student.watched).name : "");
        columns.emplace_back("searches",
                             student.searches > 0 ? std::to_string(student.searches) : "");
    }
    if (std::ranges::any_of(book.students, [](const Student& one) {
            return one.typedGrade || !one.comment.empty();
        })) {
        columns.emplace_back("typed_grade",
                             student.typedGrade ? fmt::format("{}", *student.typedGrade) : "");
        columns.emplace_back("comment", student.comment);
    }
    return columns;
}

} // namespace

std::int64_t Student::count(Verdict verdict) const {
    return std::ranges::count(marks, verdict, &Mark::verdict);
}

std::int64_t Student::waiting() const {
    return std::ranges::count_if(marks, [](const Mark& mark) {
        return mark.verdict == Verdict::Undecided &&
               (!mark.result || mark.result->outcome != Outcome::Limit);
    });
}

std::optional<double> Student::grade(double outOf) const {
    const std::int64_t decided = count(Verdict::Right) + count(Verdict::Wrong);
    if (typedGrade || decided == 0 || waiting() > 0) {
        return typedGrade;
    }
    const double share = static_cast<double>(count(Verdict::Right)) / static_cast<double>(decided);
    return std::min(std::round(share * outOf * 100) / 100, outOf);
}

std::string Gradebook::uniqueName(const Student& student) const {
    const bool isShared =
        !student.number.empty() && std::ranges::count(students, student.name, &Student::name) > 1;
    return isShared ? student.name + " (" + student.number + ')' : student.name;
}

void writeCsv(const Gradebook& book, std::ostream& out) {
    out << "\xEF\xBB\xBF"; // without it, Excel takes the file for a local code page
    std::vector<std::string_view> row{"student"};
    row.insert(row.end(), book.mazes.begin(), book.mazes.end());
    for (const auto& [header, entry] : summaryOf(book, {})) {
        row.push_back(header);
    }
    writeCsvRow(out, row);
    for (const Student& student : book.students) {
        const std::string name = book.uniqueName(student);
        const auto summary = summaryOf(book, student);
        row = {name};
        std::ranges::transform(student.marks, std::back_inserter(row), &Mark::label);
        for (const auto& [header, entry] : summary) {
            row.push_back(entry);
        }
        writeCsvRow(out, row);
    }
}

} // namespace mazestack
