def pop_all(slots, top):
    items = []
    while top > 0:
        top -= 1
    items.append(slots[top])
    return items
