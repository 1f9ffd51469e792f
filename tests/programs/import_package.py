import parts.rules
from parts import hand as h

cards, deck = [], [9, 8, 10, 5]
while not h.is_bust(cards):
    h.draw(cards, deck)
print(cards, deck, parts.rules.WIN, h.__name__)
