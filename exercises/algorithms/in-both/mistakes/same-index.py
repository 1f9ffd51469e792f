def in_both(left, right):
    shared = []
    for i in range(min(len(left), len(right))):
        if left[i] == right[i]:
            shared.append(left[i])
    return shared
