from rules import actions, player, terminal, utility


def best_for(mark, values):
    if mark == "X":
        return max(values)
    return min(values)


def draw_cell(mark, x, y):
    noStroke()
    fill("#2E3260")
    rect(x + 5, y + 5, 90, 90, 14)
    strokeWeight(10)
    if mark == "X":
        stroke("#FF6B81")
        line(x + 28, y + 28, x + 72, y + 72)
        line(x + 72, y + 28, x + 28, y + 72)
    elif mark == "O":
        stroke("#3DD6B0")
        circle(x + 50, y + 50, 48)


def setup():
    size(300, 300)


def draw():
    background("#1E2140")
    for i in range(3):
        for j in range(3):
            draw_cell(board[i][j], j * 100, i * 100)


board = [
    [None, "O", None],
    ["X", "O", None],
    [None, "X", None],
]
# --- end of set-up ---


def quick_value(board):
    if terminal(board):
        return utility(board)
    mark = player(board)
    values = []
    for i, j in actions(board):
        board[i][j] = mark
        values.append(quick_value(board))
    board[i][j] = None
    return best_for(mark, values)


def mousePressed():
    row = mouseY // 100
    column = mouseX // 100
    free = (row, column) in actions(board)
    if free and not terminal(board):
        board[row][column] = player(board)
        print("This board is worth", quick_value(board))
