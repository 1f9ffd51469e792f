def in_order(slots, front, back):
    items = []
    index = 0
    while index != back:
        items.append(slots[index])
        index = (index + 1) % len(slots)
    return items
