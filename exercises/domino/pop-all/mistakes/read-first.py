def pop_all(slots, top):
    items = []
    while top > 0:
        items.append(slots[top])
        top -= 1
    return items
