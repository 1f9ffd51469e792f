"""A search tree and a graph, each of 200 nodes."""

import random
from collections import deque
from dataclasses import dataclass


@dataclass
class Node:
    key: int
    left: "Node | None" = None
    right: "Node | None" = None


def insert(node: Node | None, key: int) -> Node:
    if node is None:
        return Node(key)
    if key < node.key:
        node.left = insert(node.left, key)
    else:
        node.right = insert(node.right, key)
    return node


random.seed(1)
root = None
for key in random.sample(range(1000), 200):
    root = insert(root, key)

roads = {
    town: [other for other in (town - 20, town - 1, town + 1, town + 20) if 0 <= other < 200] for town in range(200)
}
for _ in range(20):
    distance = {0: 0}
    waiting = deque([0])
    while waiting:
        town = waiting.popleft()
        for other in roads[town]:
            if other not in distance:
                distance[other] = distance[town] + 1
                waiting.append(other)
