class Tree:
    def __init__(self, value, left, right):
        self.value = value
        self.left = left
        self.right = right


# --- end of set-up ---
def visit(node):
    if node is None:
        return
    before.append(node.value)
    visit(node.left)
    between.append(node.value)
    visit(node.right)
    after.append(node.value)


two = Tree(2, Tree(1, None, None), Tree(4, None, None))
eight = Tree(8, None, Tree(9, None, None))
root = Tree(5, two, eight)
before, between, after = [], [], []
visit(root)
print(between)
