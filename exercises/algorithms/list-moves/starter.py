def hanoi_moves(discs, source, target, spare):
    return []


print(hanoi_moves(2, "A", "C", "B"))
