def unlink(head, value):
    if head is None:
        return None
    if head.value == value:
        return head.next
    node = head
    while node.next is not None:
        if node.next.value == value:
            node = node.next.next
            return head
        node = node.next
    return head
