def order(dish, /, size="M", *extras, hot=False, **notes):
    return dish, size, extras, hot, notes


def remember(item, box=[]):  # noqa: B006
    box.append(item)
    return box


print(order("soup"), order("pizza", "L", "ham", "egg", hot=True, table=4))
print(order(*["tea", "S"], **{"sugar": 2}))  # noqa: PIE804
first = remember(1)
second = remember(2)
print(first, first is second)
