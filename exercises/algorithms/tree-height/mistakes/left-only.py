def levels(node):
    if node is None:
        return 0
    left = levels(node.left)
    return 1 + left
