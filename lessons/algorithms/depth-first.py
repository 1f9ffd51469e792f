cave = {
    "gate": ["hall", "well"],
    "hall": ["gate", "den", "loft"],
    "well": ["gate", "mine"],
    "den": ["hall", "loft"],
    "loft": ["hall", "den", "vault"],
    "mine": ["well", "vault"],
    "vault": ["loft", "mine"],
}


def explore(room):
    seen.add(room)
    print(room)
    for neighbour in cave[room]:
        if neighbour not in seen:
            explore(neighbour)


seen = set()
explore("gate")
