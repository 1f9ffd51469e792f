def in_order(slots, front, back):
    items = []
    index = back
    while index != front:
        items.append(slots[index])
        index = (index + 1) % len(slots)
    return items
