text = "It was a dark and stormy night, and the Captain said to the mate: tell us a story. " * 200
counts = {}
for turn in range(120):
    for word in text.split():
        word = word.lower().strip(",.:")
        counts[word] = counts.get(word, 0) + 1
for word in sorted(counts, key=counts.get, reverse=True)[:3]:
    print(f"{word:>8} {counts[word]}")
