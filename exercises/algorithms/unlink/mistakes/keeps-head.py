def unlink(head, value):
    if head is None:
        return None
    node = head
    while node.next is not None:
        if node.next.value == value:
            node.next = node.next.next
            return head
        node = node.next
    return head
