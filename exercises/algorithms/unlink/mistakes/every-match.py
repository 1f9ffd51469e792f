def unlink(head, value):
    if head is None:
        return None
    if head.value == value:
        return head.next
    node = head
    while node.next is not None:
        if node.next.value == value:
            node.next = node.next.next
        else:
            node = node.next
    return head
