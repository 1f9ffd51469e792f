def smallest_from(cards, start):
    best = ____
    for i in range(start + 1, len(cards)):
        if cards[i] < ____:
            best = ____
    return best
