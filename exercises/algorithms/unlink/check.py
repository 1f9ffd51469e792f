EXAMPLES = [
    ([2, 4, 7, 9], 7),
    ([2, 4, 7, 9], 2),
    ([2, 4, 7, 9], 9),
    ([2, 4, 7, 9], 5),
    ([1, 3, 5, 3], 3),
    ([6], 6),
    ([], 6),
]


def cases(rng):
    for _ in range(150):
        size = rng.randrange(8)
        values = [rng.randrange(5) for _ in range(size)]
        yield (values, rng.randrange(5))


def call(unlink, values, value):
    head = chain_of(values)
    unused = []
    node = head
    while node is not None:
        unused.append(node)
        node = node.next
    node = unlink(head, value)
    left = []
    while node is not None:
        if not hasattr(node, "next"):
            return "something that is not a chain"
        if node not in unused:
            return "a chain with a new node, or a loop"
        unused.remove(node)
        left.append(node.value)
        node = node.next
    return left
