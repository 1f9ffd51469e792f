def push(slots, top, item):
    slots[top] = item
    top += 1
    return top


slots = [None] * 5
top = 0

top = push(slots, top, "red")
top = push(slots, top, "green")
top = push(slots, top, "blue")
top = push(slots, top, "gold")
print("Tiles on the stack:", top)
