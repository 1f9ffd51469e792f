from collections import deque


def find_path(terrain, start, goal):
    came_from = {goal: None}
    queue = deque([goal])
    while queue:
        tile = queue.popleft()
        for neighbour in open_neighbours(terrain, tile):
            if neighbour not in came_from:
                came_from[neighbour] = tile
                queue.append(neighbour)
    if start not in came_from:
        return []
    tile = start
    path = [start]
    while tile != goal:
        tile = came_from[tile]
        path.append(tile)
    return path[::-1]
