# ruff: noqa: RUF012
class Deck:
    suits = "SH"
    ranks = [str(n) for n in range(2, 5)]
    values = {rank: int(rank) for rank in ranks}
    cards = [rank + suit for suit in suits for rank in "AK"]
    size = len(cards)

    def of(self, suit):
        return [card for card in self.cards if card.endswith(suit)]


print(Deck.values, Deck.size, Deck().of("H"))
print([name for name in vars(Deck) if not name.startswith("__")])
