from .rules import WIN


def is_bust(cards):
    return sum(cards) > WIN


def draw(cards, deck):
    cards.append(deck.pop())
