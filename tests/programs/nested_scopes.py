def take_turn(hand):
    for attempt in range(3):
        try:
            if attempt == 0:
                continue
            for card in hand:
                if card > 4:
                    return hand.pop()
        finally:
            print("left:", sorted(hand, key=lambda card: -card), sum(card for card in hand))


def register(key):
    return lambda kind: kind


@register(key=lambda item: item)
class Deck:
    size = 3


print(take_turn([3, 5, 8]), Deck.size)
grid = [[1, 0], [0, 0], [2, 3]]
print([sum(a for a in row) for row in grid if any(b for b in row)])
totals = {}
totals[tuple(a for a in grid[0])] = sum(b for b in grid[2])
print(totals)
