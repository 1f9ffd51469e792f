def count_caves(rooms):
    seen = set()

    def explore(room):
        seen.add(room)
        for neighbour in rooms[room]:
            if neighbour not in seen:
                explore(neighbour)

    caves = 0
    for room in rooms:
        if room not in seen:
            caves += 1
            explore(room)
    return caves
