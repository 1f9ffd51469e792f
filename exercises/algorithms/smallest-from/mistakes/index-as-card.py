def smallest_from(cards, start):
    best = start
    for i in range(start + 1, len(cards)):
        if cards[i] < best:
            best = i
    return best
