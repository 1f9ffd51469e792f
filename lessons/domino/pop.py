def push(slots, top, item):
    slots[top] = item
    top += 1
    return top


slots = [None] * 5
top = 0
top = push(slots, top, "red")
top = push(slots, top, "green")
top = push(slots, top, "blue")


# --- end of set-up ---
def pop(slots, top):
    top -= 1
    item = slots[top]
    return item, top


first, top = pop(slots, top)
second, top = pop(slots, top)
print("Popped", first, "then", second)

top = push(slots, top, "gold")
