def depth_of(root, value):
    return None


root = tree_of([5, 2, 8, 4, 9, 1, 3, 6])
print(depth_of(root, 3))
