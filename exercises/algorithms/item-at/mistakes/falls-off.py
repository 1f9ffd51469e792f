def item_at(head, index):
    node = head
    for step in range(index):
        node = node.next
    return node.value
