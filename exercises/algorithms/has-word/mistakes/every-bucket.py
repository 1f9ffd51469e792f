def has_word(buckets, word):
    for bucket in buckets:
        if word in bucket:
            return True
    return False
