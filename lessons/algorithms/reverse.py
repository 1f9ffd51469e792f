class Node:
    def __init__(self, value, next):
        self.value = value
        self.next = next


head = None
for value in [6, 5, 4, 3, 2, 1]:
    head = Node(value, head)
# --- end of set-up ---
previous = None
node = head
while node is not None:
    following = node.next
    node.next = previous
    previous = node
    node = following

head = previous
print("The chain now starts at", head.value)
