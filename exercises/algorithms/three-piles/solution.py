def quick_sorted(cards):
    if len(cards) <= 1:
        return list(cards)
    pivot = cards[len(cards) // 2]
    smaller, equal, larger = [], [], []
    for card in cards:
        if card < pivot:
            smaller.append(card)
        elif card > pivot:
            larger.append(card)
        else:
            equal.append(card)
    before = quick_sorted(smaller)
    after = quick_sorted(larger)
    return before + equal + after
