cards = [6, 9, 2, 4]
best = 0
for i in range(1, len(cards)):
    if cards[i] < cards[best]:
        best = i
print(cards[best])
