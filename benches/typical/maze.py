from collections import deque


def distances(size):
    walls = {(x, y) for x in range(size) for y in range(size) if x % 4 == 2 and (x + y) % 9}
    found = {(0, 0): 0}
    waiting = deque(found)
    while waiting:
        x, y = waiting.popleft()
        for place in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]:
            if 0 <= place[0] < size and 0 <= place[1] < size and place not in walls and place not in found:
                found[place] = found[x, y] + 1
                waiting.append(place)
    return found


print(max(distances(320).values()))
