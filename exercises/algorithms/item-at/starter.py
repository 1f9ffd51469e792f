def item_at(head, index):
    return None


head = chain_of([4, 9, 1, 6])
print(item_at(head, 2))
