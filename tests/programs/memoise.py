from functools import cached_property, lru_cache, partial, reduce, total_ordering


@lru_cache(maxsize=64)
def ways(stairs):
    return 1 if stairs < 2 else ways(stairs - 1) + ways(stairs - 2)


@total_ordering
class Card:
    def __init__(self, rank):
        self.rank = rank

    def __lt__(self, other):
        return self.rank < other.rank

    @cached_property
    def points(self):
        print("counting")
        return self.rank * 10


print(ways(10), ways.cache_info())
print(reduce(lambda a, b: a * b, range(1, 6)), partial(int, base=2)("110"))
card = max(Card(3), Card(9))
print(card >= Card(4), card.points, card.points)
