def has_word(buckets, word):
    slot = hash_of(word) % len(buckets)
    return len(buckets[slot]) > 0
