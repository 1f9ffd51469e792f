def has_word(buckets, word):
    slot = hash_of(word) % len(buckets)
    return word in buckets[slot]
