stack = []
push, pop = stack.append, stack.pop
for token in "3 4 + 2 *".split():  # noqa: SIM905
    if token == "+":
        push(pop() + pop())
    elif token == "*":
        push(pop() * pop())
    else:
        push(int(token))
list.append(stack, 1)
list(map(push, [8, 9]))
actions = {"flip": stack.reverse}
actions["flip"]()
print(stack)
