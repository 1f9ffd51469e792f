def bubble_pass(cards):
    return 0


cards = [5, 2, 8, 1, 6, 3]
print(bubble_pass(cards), cards)
