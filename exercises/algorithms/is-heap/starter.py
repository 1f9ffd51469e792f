def is_heap(items):
    return True


print(is_heap([2, 6, 3, 9, 7, 8, 5]))
print(is_heap([2, 6, 3, 9, 4, 8, 5]))
