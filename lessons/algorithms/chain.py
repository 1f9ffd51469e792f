class Node:
    def __init__(self, value, next):
        self.value = value
        self.next = next


head = None
for value in [8, 3, 6, 1, 9, 4]:
    head = Node(value, head)

node = head
while node is not None:
    print(node.value)
    node = node.next
