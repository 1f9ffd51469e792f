from rules import actions, result, terminal

board = [
    [None, None, None],
    ["O", "O", "X"],
    ["X", "O", "X"],
]
# --- end of set-up ---


def count_nodes(board):
    if terminal(board):
        return 1
    nodes = 1
    for move in actions(board):
        child = result(board, move)
        nodes += count_nodes(child)
    return nodes


total = count_nodes(board)
print(total, "nodes")
