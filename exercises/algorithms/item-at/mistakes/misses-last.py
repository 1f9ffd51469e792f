def item_at(head, index):
    node = head
    while node is not None and node.next is not None:
        if index == 0:
            return node.value
        node = node.next
        index -= 1
    return None
