def is_heap(items):
    for i in range(1, len(items)):
        parent = (i - 1) // 2
        if items[i] < items[parent]:
            return False
    return True
