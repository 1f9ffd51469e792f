def hanoi_moves(discs, source, target, spare):
    if discs == 0:
        return []
    first = hanoi_moves(discs - 1, source, spare, target)
    return first + [(source, target)]
