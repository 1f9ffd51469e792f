import random

random.seed(2024)
deck = list(range(8))
same = deck
random.shuffle(deck)
hand = random.sample(deck, 3)
rolls = [random.randint(1, 6) for _ in range(5)]
print(same, hand, rolls, random.choice("abc"), random.randrange(0, 100, 5))
print(random.random(), random.uniform(1, 2), random.choices("xyz", weights=[5, 1, 1], k=4))
own = random.Random("word")
own.shuffle(hand)
print(hand, round(own.gauss(0, 1), 6))
