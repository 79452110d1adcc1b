#pragma once

#include <mazestack/formats.hpp>

#include <fstream>
#include <iostream>
#include <sstream>

/// The maze in a text file; if there is none, it says why on standard error.
inline std::optional<mazestack::Maze> load(const char* path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    auto reading = mazestack::readMaze(bytes.view());
    if (!reading) {
        std::cerr << reading.error().message(path) << '\n';
        return std::nullopt;
    }
    return std::move(reading->maze);
}
