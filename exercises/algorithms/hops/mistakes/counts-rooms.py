from collections import deque


def hops(cave, start):
    distance = {start: 0}
    queue = deque([start])
    steps = 0
    while queue:
        steps += 1
        room = queue.popleft()
        for neighbour in cave[room]:
            if neighbour not in distance:
                distance[neighbour] = steps
                queue.append(neighbour)
    return distance
