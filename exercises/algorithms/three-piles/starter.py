def quick_sorted(cards):
    if len(cards) <= 1:
        return list(cards)
    pivot = cards[len(cards) // 2]
    smaller, equal, larger = [], [], []
    for card in cards:
        if ____:
            smaller.append(card)
        elif ____:
            larger.append(card)
        else:
            equal.append(card)
    before = ____
    after = ____
    return before + equal + after
