# towers of links, calls
links, mitte, rechts = [3, 2, 1], [], []


def bewege(n, quelle, ziel, hilfe):
    if n:
        bewege(n - 1, quelle, hilfe, ziel)
        scheibe = quelle.pop()
        ziel.append(scheibe)
        bewege(n - 1, hilfe, ziel, quelle)


bewege(3, links, rechts, mitte)
