slots = [None] * 6
front = 0  # The oldest item.
back = 0  # The next free slot.
length = 0

# A snake crawls along, one column at a time.
for column in range(10, 19):
    slots[back] = column
    back = (back + 1) % len(slots)
    length += 1

    if length > 3:
        oldest = slots[front]
        front = (front + 1) % len(slots)
        length -= 1
        print("The snake leaves column", oldest)
