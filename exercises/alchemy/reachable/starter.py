def reachable(book, start):
    pass


book = {}
book[("steam", "steam")] = "cloud"
book[("water", "fire")] = "steam"
book[("fire", "water")] = "steam"
print(reachable(book, ["water", "fire"]))
