def unlink(head, value):
    return head


head = chain_of([2, 4, 7, 9])
head = unlink(head, 7)
