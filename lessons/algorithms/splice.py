class Node:
    def __init__(self, value, next):
        self.value = value
        self.next = next


head = None
for value in [15, 12, 9, 7, 4, 2]:
    head = Node(value, head)
# --- end of set-up ---
new = Node(8, None)

node = head
while node.next is not None and node.next.value < new.value:
    node = node.next

new.next = node.next
node.next = new
print(node.value, new.value, new.next.value)
