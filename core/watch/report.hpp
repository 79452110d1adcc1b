#pragma once

#include "watch/source_line.hpp"

#include <vector>

namespace mazestack {

/// An item that went into a container or came out of it, or a recursive call or its return.
struct ContainerEvent {
    bool isRemoval = false;
    SourceLine line;
    /// The item's whole numbers. Two of them may be a square. It is empty if the item is not known.
    std::vector<int> numbers;
};

struct WatchedContainer {
    bool isRecursion = false;
    /// The first is never a removal.
    std::vector<ContainerEvent> events;
    /// How many containers had been begun when this one had its last event.
    std::size_t begunAtItsEnd = 0;
};

/// What a watcher in resources/watchers saw of one run. The watcher does not know the maze.
struct WatchReport {
    /// In the order in which they got their first item.
    std::vector<WatchedContainer> containers;
    /// If the program did not end: the first and the last line of the loop that it was in.
    std::optional<std::pair<SourceLine, SourceLine>> loop;

    /// Reads a watcher's lines. Each has these fields, with tabs between them: "add", "remove",
    /// "call" or "return"; the container; the file; the line; and the item's numbers. A line with
    /// "at" gives the depth of the calls in place of a container.
    static WatchReport parse(std::string_view output, const Sources& sources);
};

} // namespace mazestack
