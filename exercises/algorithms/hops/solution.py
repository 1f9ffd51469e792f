from collections import deque


def hops(cave, start):
    distance = {start: 0}
    queue = deque([start])
    while queue:
        room = queue.popleft()
        for neighbour in cave[room]:
            if neighbour not in distance:
                distance[neighbour] = distance[room] + 1
                queue.append(neighbour)
    return distance
