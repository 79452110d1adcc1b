import sys


def find(symbol):
    for r, row in enumerate(grid):
        if symbol in row:
            return r, row.index(symbol)


def near(r, c):
    around = (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)
    return [(a, b) for a, b in around
            if 0 <= a < len(grid) and 0 <= b < len(grid[a]) and grid[a][b] != "#"]


def search():
    stack = [start]
    while stack and stack[-1] != finish:
        fresh = [n for n in near(*stack[-1]) if n not in seen]
        if fresh:
            seen.add(fresh[0])
            stack.append(fresh[0])
        else:
            stack.pop()
    return stack


def walk(r, c):
    seen.add((r, c))
    if (r, c) == finish:
        return [finish]
    for a, b in near(r, c):
        if (a, b) not in seen and (rest := walk(a, b)):
            return [(r, c)] + rest
    return []


def spread():
    queue = [[start]]
    while queue:
        way = queue[0]
        queue = queue[1:]
        if way[-1] == finish:
            return way
        for n in near(*way[-1]):
            if n not in seen:
                seen.add(n)
                queue.append(way + [n])
    return []


grid = [list(line) for line in open(sys.argv[1]).read().splitlines()]
start, finish = find("S"), find("F")
seen = {start}
path = search()
for r, c in path[1:-1]:
    grid[r][c] = "o"
drawing = "\n".join(map("".join, grid))
print(drawing if path else "No path.")
