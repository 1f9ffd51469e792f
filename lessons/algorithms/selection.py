cards = [6, 4, 9, 1, 7, 3]

for start in range(len(cards) - 1):
    best = start
    for i in range(start + 1, len(cards)):
        if cards[i] < cards[best]:
            best = i
    cards[start], cards[best] = cards[best], cards[start]
    print(cards)
