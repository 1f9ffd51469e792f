from collections import deque


def open_neighbours(terrain, tile):
    row, column = tile
    found = []
    for down, across in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        r, c = row + down, column + across
        if 0 <= r < len(terrain):
            if 0 <= c < len(terrain[r]):
                if terrain[r][c] <= 5:
                    found.append((r, c))
    return found


# --- end of set-up ---
terrain = [
    [0, 0, 0, 0, 0],
    [0, 9, 9, 9, 0],
    [0, 0, 0, 9, 0],
    [0, 9, 9, 9, 0],
]
orc = (2, 1)
hero = (2, 4)

came_from = {hero: None}
queue = deque([hero])
while queue:
    tile = queue.popleft()
    for neighbour in open_neighbours(terrain, tile):
        if neighbour not in came_from:
            came_from[neighbour] = tile
            queue.append(neighbour)

path = [orc]
while orc != hero:
    orc = came_from[orc]
    path.append(orc)
print(len(path) - 1, "steps")
