def merge(left, right):
    merged = []
    i = 0
    j = 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            merged.append(left[i])
            i += 1
        else:
            merged.append(right[j])
            j += 1
    return merged + left[i:] + right[j:]


def merge_sort(cards):
    if len(cards) <= 1:
        return cards
    middle = len(cards) // 2
    left = merge_sort(cards[:middle])
    right = merge_sort(cards[middle:])
    both = merge(left, right)
    return both


print(merge_sort([7, 2, 9, 4, 6, 1, 8, 3]))
