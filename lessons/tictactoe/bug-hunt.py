def count_marks(board, mark):
    total = 0
    for i in range(3):
        for j in range(3):
            if board[i][j] == mark:
                total += 1
    return total


def player(board):
    if count_marks(board, "X") == count_marks(board, "O"):
        return "X"
    return "O"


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


board = [[None] * 3 for _ in range(3)]
# --- end of set-up ---


def setup():
    size(300, 300)


def draw():
    background("#1E2140")
    for i in range(3):
        for j in range(3):
            draw_cell(board[i][j], j * 100, i * 100)


def cell_at(x, y):
    i = x // 100
    j = y // 100
    return (i, j)


def mousePressed():
    row, column = cell_at(mouseX, mouseY)
    if board[row][column] is None:
        mark = player(board)
        board[row][column] = mark
