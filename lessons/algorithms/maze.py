maze = [
    list("...#.."),
    list("#.##.#"),
    list("#....."),
    list("..#.##"),
    list("#.#..E"),
]
# --- end of set-up ---
# Right, down, left, up.
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def escape(row, column):
    if not (0 <= row < 5 and 0 <= column < 6):
        return False
    if maze[row][column] == "E":
        return True
    if maze[row][column] != ".":
        return False
    maze[row][column] = "o"
    path.append((row, column))
    for down, across in STEPS:
        if escape(row + down, column + across):
            return True
    maze[row][column] = "x"
    path.pop()
    return False


path = []
if escape(0, 0):
    print("Out in", len(path), "steps")
