def levels(node):
    if node is None:
        return 0
    left = levels(node.left)
    right = levels(node.right)
    return max(left, right)
