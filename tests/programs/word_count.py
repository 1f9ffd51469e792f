from collections import Counter, OrderedDict, defaultdict

words = "the cat and the dog and the bird".split()  # noqa: SIM905
counts = Counter(words)
counts.update(["cat"])
by_length = defaultdict(list)
short = by_length[3]
for word in counts:
    by_length[len(word)].append(word)
print(counts, counts.most_common(2), counts["fish"], by_length, short)
recent = OrderedDict(a=1, b=2)
recent.move_to_end("a")
print(list(recent.items()))
