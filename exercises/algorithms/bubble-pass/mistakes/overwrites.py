def bubble_pass(cards):
    swaps = 0
    for i in range(len(cards) - 1):
        if cards[i] > cards[i + 1]:
            cards[i] = cards[i + 1]
            cards[i + 1] = cards[i]
            swaps += 1
    return swaps
