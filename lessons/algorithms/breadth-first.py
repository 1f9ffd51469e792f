from collections import deque

cave = {
    "gate": ["hall", "well"],
    "hall": ["gate", "den", "loft"],
    "well": ["gate", "mine"],
    "den": ["hall", "loft"],
    "loft": ["hall", "den", "vault"],
    "mine": ["well", "vault"],
    "vault": ["loft", "mine"],
}

seen = {"gate"}
came_from = {}
queue = deque(["gate"])
while queue:
    room = queue.popleft()
    print(room)
    for neighbour in cave[room]:
        if neighbour not in seen:
            seen.add(neighbour)
            came_from[neighbour] = room
            queue.append(neighbour)
