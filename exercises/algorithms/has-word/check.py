FIVE = [["gem", "map"], ["orc"], [], ["bat"], ["rat"]]
EXAMPLES = [
    (FIVE, "map"),
    (FIVE, "bee"),
    (FIVE, "art"),
    ([["orc"], ["bat"]], "bat"),
    # This word is planted in the wrong bucket.
    ([["bat"], []], "bat"),
]
WORDS = "orc gem bat rat art elf map bee be a owl".split()


def cases(rng):
    for _ in range(150):
        buckets = [[] for _ in range(rng.randint(1, 7))]
        for word in rng.sample(WORDS, rng.randrange(9)):
            slot = hash_of(word) % len(buckets)
            buckets[slot].append(word)
        yield (buckets, rng.choice(WORDS))
