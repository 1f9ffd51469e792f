def has_word(buckets, word):
    return False


buckets = [["gem", "map"], ["orc"], [], ["bat"], ["rat"]]
print(has_word(buckets, "map"))
