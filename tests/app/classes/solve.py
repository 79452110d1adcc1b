"""A student's solution to the assignment. The tests plant bugs in it with sed."""

import sys

lines = open(sys.argv[1]).read().splitlines()
(cols, rows), start, finish = (tuple(map(int, line.split())) for line in lines[:3])
walls = lines[3:]


def neighbours(col, row):
    if row > 0 and walls[row - 1][col] not in "L_":
        yield col, row - 1
    if col + 1 < cols and walls[row][col + 1] not in "L|":
        yield col + 1, row
    if row + 1 < rows and walls[row][col] not in "L_":
        yield col, row + 1
    if col > 0 and walls[row][col] not in "L|":
        yield col - 1, row


stack = [start]
visited = [start]
while stack and stack[-1] != finish:
    fresh = [square for square in neighbours(*stack[-1]) if square not in visited]
    if fresh:
        visited.append(fresh[0])
        stack.append(fresh[0])
    else:
        stack.pop()
print(*stack or ["no path"])
