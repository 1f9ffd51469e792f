from collections import deque


def find_path(terrain, start, goal):
    return []


terrain = [
    [0, 9, 0],
    [0, 9, 0],
    [0, 0, 0],
]
print(find_path(terrain, (0, 0), (0, 2)))
