def in_both(left, right):
    shared = []
    i = 0
    j = 0
    while i < len(left) and j < len(right):
        if left[i] == right[j]:
            shared.append(left[i])
            i += 1
            j += 1
        elif left[i] > right[j]:
            i += 1
        else:
            j += 1
    return shared
