items.append(slots[top])
return items
while top > 0:
def pop_all(slots, top):
top -= 1
items = []
