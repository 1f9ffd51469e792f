EXAMPLES = [
    ([5],),
    ([5, 2, 8],),
    ([1, 2, 3],),
    ([5, 2, 4],),
    ([],),
]


def cases(rng):
    for _ in range(100):
        values = rng.sample(range(12), rng.randint(1, 10))
        yield (values,)


def call(levels, values):
    def shape(node):
        if node is None:
            return None
        left, right = shape(node.left), shape(node.right)
        return (node.value, left, right)

    root = tree_of(values)
    answer = levels(root)
    if shape(root) != shape(tree_of(values)):
        return "a changed tree"
    return answer
