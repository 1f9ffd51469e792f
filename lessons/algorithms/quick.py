def partition(cards, low, high):
    pivot = cards[high]
    edge = low
    for i in range(low, high):
        if cards[i] < pivot:
            cards[i], cards[edge] = cards[edge], cards[i]
            edge += 1
    cards[edge], cards[high] = cards[high], cards[edge]
    return edge


def quicksort(cards, low, high):
    if low < high:
        place = partition(cards, low, high)
        quicksort(cards, low, place - 1)
        quicksort(cards, place + 1, high)


cards = [7, 2, 8, 1, 4, 3, 6]
quicksort(cards, 0, len(cards) - 1)
print(cards)
