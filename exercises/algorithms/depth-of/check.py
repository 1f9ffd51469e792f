EXAMPLES = [
    ([5, 2, 8], 5),
    ([5, 2, 8], 8),
    ([5, 2, 4], 4),
    ([5, 2, 8], 7),
    ([], 3),
]


def cases(rng):
    for _ in range(120):
        values = rng.sample(range(-2, 9), rng.randint(1, 9))
        yield (values, rng.randint(-3, 9))


def call(depth_of, values, value):
    def shape(node):
        if node is None:
            return None
        left, right = shape(node.left), shape(node.right)
        return (node.value, left, right)

    root = tree_of(values)
    answer = depth_of(root, value)
    if shape(root) != shape(tree_of(values)):
        return "a changed tree"
    return answer
