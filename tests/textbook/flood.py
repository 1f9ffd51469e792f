# grid of cave, list of todo
from collections import deque

cave = [
    "#########",
    "#...#...#",
    "#.#.#.#.#",
    "#.#...#.#",
    "#########",
]
start, goal = (1, 3), (7, 3)
steps = {start: 0}
todo = deque([start])
while goal not in steps:
    x, y = todo.popleft()
    for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
        nx, ny = x + dx, y + dy
        if cave[ny][nx] == "." and (nx, ny) not in steps:
            steps[nx, ny] = steps[x, y] + 1
            todo.append((nx, ny))
print(steps[goal])
