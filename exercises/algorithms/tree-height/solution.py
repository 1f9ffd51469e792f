def levels(node):
    if node is None:
        return 0
    left = levels(node.left)
    right = levels(node.right)
    return 1 + max(left, right)
