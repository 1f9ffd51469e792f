def hanoi_moves(discs, source, target, spare):
    if discs == 0:
        return []
    first = hanoi_moves(discs - 1, source, spare, target)
    last = hanoi_moves(discs - 1, spare, target, source)
    return first + [(source, target)] + last
