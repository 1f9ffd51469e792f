stack = []
queue = []

for number in [1, 2, 3]:
    stack.append(number)
    queue.append(number)

print(stack.pop(), queue.pop(0))

stack.append(4)
queue.append(4)

while len(stack) > 0:
    print(stack.pop(), queue.pop(0))
