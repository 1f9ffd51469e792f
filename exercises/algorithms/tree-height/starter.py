def levels(node):
    return 0


root = tree_of([5, 2, 8, 4, 9, 1, 3, 6])
print(levels(root))
