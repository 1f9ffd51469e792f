def hanoi_moves(discs, source, target, spare):
    if discs == 0:
        return []
    first = hanoi_moves(discs - 1, source, target, spare)
    last = hanoi_moves(discs - 1, source, target, spare)
    return first + [(source, target)] + last
