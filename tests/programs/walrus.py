words = []
while (word := input("> ")) != "stop":
    if (size := len(word)) > 3:
        print(word, size)
    words.append(word)
sizes = [last := len(w) for w in words]
print(sizes, last)


def first_long(items):
    if any(len(found := item) > 4 for item in items):
        return found


print(first_long(words))
