from collections import deque


def hops(cave, start):
    return {start: 0}


cave = {"A": ["B"], "B": ["A", "C"], "C": ["B"]}
print(hops(cave, "A"))
