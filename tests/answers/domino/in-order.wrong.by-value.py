def in_order(slots, front, back):
    items = []
    index = front
    while index != back:
        items.append(slots[index])
        index = (slots.index(items[-1]) + 1) % len(slots)
    return items
