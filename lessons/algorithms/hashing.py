ALPHABET = "abcdefghijklmnopqrstuvwxyz"


def hash_of(word):
    total = 0
    for letter in word:
        total += ALPHABET.index(letter) + 1
    return total


buckets = [[], [], [], [], []]
for word in ["orc", "gem", "bat", "rat", "elf", "map"]:
    slot = hash_of(word) % len(buckets)
    buckets[slot].append(word)

wanted = "bee"
slot = hash_of(wanted) % len(buckets)
print(wanted in buckets[slot])
