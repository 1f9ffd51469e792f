# tree of disk, calls
def entry(name, *inside):
    return {"name": name, "inside": list(inside)}


disk = entry(
    "home",
    entry("games", entry("orc"), entry("domino"), entry("maze")),
    entry("notes"),
    entry("music", entry("old", entry("song"))),
)


def count(folder):
    total = 1
    for part in folder["inside"]:
        total += count(part)
    return total


print(count(disk))
