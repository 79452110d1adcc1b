#pragma once

#include "marking/result.hpp"

namespace mazestack {

/// The mazes in a folder, sorted by name. It adds to `notes` the files that it passes over and the
/// guesses that it makes. The error names a folder or a maze that could not be read.
std::expected<Questions, std::string> readQuestions(const std::filesystem::path& folder,
                                                    const ReadOptions& options, Services services,
                                                    std::vector<std::string>& notes);

using MarkAnswer = std::function<Mark(const SharedQuestion&, const std::string& answer)>;

/// Marks one student's folder, in which `NAME.*` answers the maze `NAME`.
std::vector<Mark> markAnswers(const std::filesystem::path& folder, const Questions& questions,
                              const MarkAnswer& markAnswer, std::vector<std::string>& notes);
bool holdsAnswers(const std::filesystem::path& folder, const Questions& questions);

} // namespace mazestack
