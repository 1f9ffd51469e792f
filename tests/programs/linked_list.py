class Node:
    def __init__(self, value, after=None):
        self.value = value
        self.after = after


head = None
for value in "abc":
    head = Node(value, head)
previous = None
while head:
    head.after, previous, head = previous, head, head.after
values = []
while previous is not None:
    values.append(previous.value)
    previous = previous.after
print(values)
