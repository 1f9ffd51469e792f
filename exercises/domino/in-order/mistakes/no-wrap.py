def in_order(slots, front, back):
    items = []
    index = front
    while index != back:
        items.append(slots[index])
        index = index + 1
    return items
