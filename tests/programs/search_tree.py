def insert(tree, key):
    if tree is None:
        return {"key": key, "left": None, "right": None}
    side = "left" if key < tree["key"] else "right"
    tree[side] = insert(tree[side], key)
    return tree


def walk(tree):
    if tree:
        yield from walk(tree["left"])
        yield tree["key"]
        yield from walk(tree["right"])


root = None
for key in [5, 2, 8, 3]:
    root = insert(root, key)
print(*walk(root))
