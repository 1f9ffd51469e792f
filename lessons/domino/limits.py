def push(slots, top, item):
    slots[top] = item
    return top + 1


def pop(slots, top):
    top -= 1
    return slots[top], top


slots = ["red", "green", "blue"]
top = 3

for turn in range(4):
    item, top = pop(slots, top)
    print("Popped", item)

top = 0  # Start again with an empty stack.
for colour in ["gold", "pink", "grey", "teal"]:
    top = push(slots, top, colour)
