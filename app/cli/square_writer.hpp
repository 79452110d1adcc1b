#pragma once

#include <mazestack/square.hpp>

#include <algorithm>
#include <charconv>
#include <ostream>
#include <vector>

namespace mazestack::cli {

/// Writes millions of squares as text, many times as fast as a stream formats numbers.
class SquareWriter {
public:
    explicit SquareWriter(std::ostream& out) : out_(&out) {}

    /// Writes `before`, the column, `between`, the row, and `after`.
    /// Requires `before` to be a short word.
    void write(std::string_view before, Square square, char between, char after) {
        char* next = std::ranges::copy(before, buffer_.data() + used_).out;
        next = std::to_chars(next, next + longestNumber, square.col).ptr;
        *next++ = between;
        next = std::to_chars(next, next + longestNumber, square.row).ptr;
        *next++ = after;
        used_ = next - buffer_.data();
        if (used_ >= batch) {
            flush();
        }
    }

    /// Call it after the last square.
    void flush() {
        out_->write(buffer_.data(), used_);
        used_ = 0;
    }

private:
    static constexpr std::ptrdiff_t batch = 1 << 16;
    static constexpr std::ptrdiff_t longestNumber = 11;
    static constexpr std::ptrdiff_t longestEntry = 64;

    std::ostream* out_;
    std::vector<char> buffer_ = std::vector<char>(batch + longestEntry);
    std::ptrdiff_t used_ = 0;
};

} // namespace mazestack::cli
