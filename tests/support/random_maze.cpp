#include "support/random_maze.hpp"

#include "support/property.hpp"

#include <random>

namespace mazestack::test {

Maze randomMaze(Model model, int longestSide) {
    const Size size{pick(1, longestSide), pick(1, longestSide)};
    const auto percent = static_cast<unsigned>(pick(0, model == Model::Walls ? 60 : 45));
    std::mt19937 random(static_cast<unsigned>(pick(0, 1'000'000)));
    MazePlan plan(size, model);
    for (std::uint8_t& square : plan.bytes()) {
        square |= random() % 100 < percent ? MazePlan::wallLeft : std::uint8_t{0};
        square |= random() % 100 < percent ? MazePlan::wallBelow : std::uint8_t{0};
    }
    Maze maze = std::move(plan).build();

    const auto openSquare = [&] {
        const Square square{pick(0, size.cols - 1), pick(0, size.rows - 1)};
        if (model == Model::Cells) {
            maze.setClosed(square, false);
        }
        return square;
    };
    maze.setStart(openSquare());
    maze.setFinishes({openSquare()});
    return maze;
}

DirectionOrder randomOrder() {
    return DirectionOrder::all()[pick(0, 23)];
}

Maze handoutMaze() {
    constexpr std::string_view rows = "L-_|_-"
                                      "|L--|_"
                                      "|-_-|_"
                                      "|L|L||"
                                      "L__L__";
    MazePlan plan({6, 5}, Model::Walls);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        plan.bytes()[index] = static_cast<std::uint8_t>(std::string_view("-|_L").find(rows[index]));
    }
    Maze maze = std::move(plan).build();
    maze.setFinishes({{0, 4}});
    return maze;
}

} // namespace mazestack::test
