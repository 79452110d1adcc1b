// textbook FILE
// The baseline: the solver that a good C++ programmer would write first.

#include "peer.hpp"

#include <algorithm>

namespace {

/// Tries up, right, down, left.
peer::Answer solve(peer::Maze& maze) {
    std::vector<peer::Square>& squares = maze.squares;
    const int cols = maze.cols;
    const int finish = maze.finish;
    std::vector<int> stack;
    peer::Answer answer;
    const auto push = [&](int at) {
        squares[at].visited = true;
        stack.push_back(at);
        ++answer.pushes;
        answer.maxDepth = std::max<std::uint64_t>(answer.maxDepth, stack.size());
    };
    push(maze.start);
    while (!stack.empty() && stack.back() != finish) {
        const int at = stack.back();
        const peer::Square& square = squares[at];
        if (!square.up && !squares[at - cols].visited) {
            push(at - cols);
        } else if (!square.right && !squares[at + 1].visited) {
            push(at + 1);
        } else if (!square.down && !squares[at + cols].visited) {
            push(at + cols);
        } else if (!square.left && !squares[at - 1].visited) {
            push(at - 1);
        } else {
            stack.pop_back();
            ++answer.pops;
        }
    }
    return answer;
}

} // namespace

int main(int argc, char** argv) {
    return peer::run(argc, argv, solve);
}
