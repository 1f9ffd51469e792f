def in_order(slots, front, back):
    items = []
    index = ____
    while index != ____:
        items.append(slots[index])
        index = ____
    return items


print(in_order(["c", None, "a", "b"], 2, 1))
