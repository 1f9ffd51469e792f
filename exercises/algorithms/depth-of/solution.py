def depth_of(root, value):
    node = root
    depth = 0
    while node is not None:
        if value == node.value:
            return depth
        if value < node.value:
            node = node.left
        else:
            node = node.right
        depth += 1
    return None
