def has_word(buckets, word):
    slot = hash_of(word) % 5
    return word in buckets[slot]
