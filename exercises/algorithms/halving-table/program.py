cards = [2, 5, 8, 13, 21, 34, 55]
low = 0
high = len(cards) - 1
while low <= high:
    middle = (low + high) // 2
    if cards[middle] == 21:
        break
    if cards[middle] < 21:
        low = middle + 1
    else:
        high = middle - 1
