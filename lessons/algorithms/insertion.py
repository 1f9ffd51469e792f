cards = [4, 7, 9, 5, 2, 8]

for i in range(1, len(cards)):
    held = cards[i]
    j = i
    while j > 0 and cards[j - 1] > held:
        cards[j] = cards[j - 1]
        j -= 1
    cards[j] = held
    print(cards)
