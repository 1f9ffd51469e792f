"""Tic-tac-toe against a player that cannot lose."""

from rules import (
    Board,
    Move,
    actions,
    initial_state,
    player,
    result,
    terminal,
    utility,
    winner,
)

Memo = dict[tuple[str, int, int], int]

# The first moves take longest to work out, so they are
# looked up. The search gets six empty cells at most.
BOOK = {
    ".........": (0, 0),
    # O's answer to each first move
    "X........": (1, 1),
    ".X.......": (1, 1),
    "..X......": (1, 1),
    "...X.....": (1, 1),
    "....X....": (0, 0),
    ".....X...": (1, 1),
    "......X..": (1, 1),
    ".......X.": (1, 1),
    "........X": (1, 1),
    # X's second move, after starting in the corner
    "XO.......": (1, 1),
    "X.O......": (2, 2),
    "X..O.....": (1, 1),
    "X...O....": (2, 2),
    "X....O...": (1, 1),
    "X.....O..": (2, 2),
    "X......O.": (1, 1),
    "X.......O": (0, 2),
}

# Pruning cuts more when good moves are tried early:
# the centre, then the corners, then the edges.
ORDER = [(1, 1), (0, 0), (0, 2), (2, 0), (2, 2)]
ORDER += [(0, 1), (1, 0), (1, 2), (2, 1)]


# The computer player


def good_moves_first(board: Board) -> list[Move]:
    return [(i, j) for i, j in ORDER if board[i][j] is None]


def best_for(mark: str, values: list[int]) -> int:
    if mark == "X":
        return max(values)
    return min(values)


def board_key(board: Board) -> str:
    # `cell or "."` gives "." when the cell is None.
    cells = board[0] + board[1] + board[2]
    return "".join([cell or "." for cell in cells])


def narrow(
    mark: str, score: int, alpha: int, beta: int
) -> tuple[int, int]:
    if mark == "X":
        return max(alpha, score), beta
    return alpha, min(beta, score)


def search(
    board: Board, alpha: int, beta: int, memo: Memo
) -> int:
    # A pruned answer holds only for this alpha and beta,
    # so they are part of the key.
    key = (board_key(board), alpha, beta)
    if key in memo:
        return memo[key]
    if terminal(board):
        return utility(board)
    mark = player(board)
    moves = good_moves_first(board)
    for move in moves:
        child = result(board, move)
        score = search(child, alpha, beta, memo)
        alpha, beta = narrow(mark, score, alpha, beta)
        if alpha >= beta:
            break
    if mark == "X":
        memo[key] = alpha
    else:
        memo[key] = beta
    return memo[key]


def value(board: Board) -> int:
    return search(board, -1, 1, {})


def minimax(board: Board) -> Move | None:
    """A best move, or None if the game is over."""
    if terminal(board):
        return None
    mark = player(board)
    moves = good_moves_first(board)
    memo: Memo = {}
    alpha, beta = -1, 1
    best_move = moves[0]
    for move in moves:
        child = result(board, move)
        score = search(child, alpha, beta, memo)
        narrowed = narrow(mark, score, alpha, beta)
        # Only a better move narrows the range.
        if narrowed != (alpha, beta):
            best_move = move
        alpha, beta = narrowed
        if alpha >= beta:
            break
    return best_move


# The game

PAUSE = 12  # frames before the computer moves


class Game:
    def __init__(self) -> None:
        self.tally = {"You": 0, "Draws": 0, "Computer": 0}
        self.start("X")

    def start(self, human: str) -> None:
        self.human = human
        self.board = initial_state()
        self.wait = PAUSE
        self.message = f"You are {human}. Good luck!"

    def play(self, move: Move) -> None:
        self.board = result(self.board, move)
        self.wait = PAUSE
        if terminal(self.board):
            self.finish()

    def finish(self) -> None:
        mark = winner(self.board)
        if mark is None:
            self.tally["Draws"] += 1
            self.message = "A draw. Well played!"
        elif mark == self.human:
            self.tally["You"] += 1
            self.message = "You win! Is there a bug?"
        else:
            self.tally["Computer"] += 1
            self.message = "I win. Rewind and try again?"

    def click(self, move: Move) -> None:
        if terminal(self.board):
            self.start(self.human)
        elif player(self.board) == self.human:
            if move in actions(self.board):
                self.message = "Let me think..."
                self.play(move)

    def update(self) -> None:
        if terminal(self.board):
            return
        if player(self.board) != self.human:
            self.wait -= 1
            if self.wait <= 0:
                self.computer_turn()

    def computer_turn(self) -> None:
        key = board_key(self.board)
        if key in BOOK:
            self.message = "I know this opening. Your go."
            self.play(BOOK[key])
            return
        move = minimax(self.board)
        if move is None:
            raise ValueError("minimax gave no move")
        if value(result(self.board, move)) == 0:
            self.message = "I can see a draw. Your go."
        else:
            self.message = "I can see a winner. Your go."
        self.play(move)


game = Game()


# The picture

CELL = 104
EDGE = 44  # the left of the board
ROOF = 84  # the top of the board
BUTTON_Y = 444
BUTTONS = {"X": 48, "O": 206}  # the left of each
BUTTON_WIDTH, BUTTON_HEIGHT = 146, 40
NIGHT, TILE, CHALK = "#1E2140", "#2E3260", "#F4F1EA"
VIOLET, AMBER = "#7C6CFF", "#FFB648"
INK = {"X": "#FF6B81", "O": "#3DD6B0"}
LINES = [
    [(0, 0), (0, 1), (0, 2)],
    [(1, 0), (1, 1), (1, 2)],
    [(2, 0), (2, 1), (2, 2)],
    [(0, 0), (1, 0), (2, 0)],
    [(0, 1), (1, 1), (2, 1)],
    [(0, 2), (1, 2), (2, 2)],
    [(0, 0), (1, 1), (2, 2)],
    [(0, 2), (1, 1), (2, 0)],
]


def winning_cells(board: Board) -> list[Move]:
    for cells in LINES:
        a, b, c = [board[i][j] for i, j in cells]
        if a is not None and a == b == c:
            return cells
    return []


def draw_mark(mark: str, x: int, y: int) -> None:
    noFill()
    stroke(INK[mark])
    strokeWeight(12)
    if mark == "X":
        line(x - 24, y - 24, x + 24, y + 24)
        line(x - 24, y + 24, x + 24, y - 24)
    else:
        circle(x, y, 56)
    noStroke()


def draw_board(board: Board) -> None:
    lit = winning_cells(board)
    for i in range(3):
        for j in range(3):
            x = EDGE + j * CELL
            y = ROOF + i * CELL
            if (i, j) in lit:
                stroke(AMBER)
                strokeWeight(4)
            fill(TILE)
            rect(x + 4, y + 4, CELL - 8, CELL - 8, 14)
            mark = board[i][j]
            if mark is not None:
                half = CELL // 2
                draw_mark(mark, x + half, y + half)


def draw_robot(message: str) -> None:
    fill(AMBER)
    rect(73, 14, 2, 12)
    circle(74, 13, 8)
    fill(VIOLET)
    rect(48, 24, 52, 46, 12)
    fill(NIGHT)
    rect(55, 33, 38, 20, 9)
    fill(INK["O"])
    circle(66, 43, 9)
    circle(82, 43, 9)
    fill(CHALK)
    rect(66, 59, 16, 4, 2)
    triangle(104, 47, 115, 40, 115, 54)
    rect(114, 27, 238, 40, 12)
    fill(NIGHT)
    textSize(14)
    text(message, 233, 47)


def draw_footer() -> None:
    textSize(15)
    fill(CHALK)
    x = EDGE + CELL // 2
    for name in game.tally:
        text(f"{name}: {game.tally[name]}", x, 418)
        x += CELL
    for mark in BUTTONS:
        x = BUTTONS[mark]
        if mark == game.human:
            fill(VIOLET)
        else:
            fill(TILE)
        rect(x, BUTTON_Y, BUTTON_WIDTH, BUTTON_HEIGHT, 12)
        fill(CHALK)
        middle = x + BUTTON_WIDTH // 2
        text(f"New game as {mark}", middle, BUTTON_Y + 20)


def setup() -> None:
    size(400, 500)
    frameRate(30)
    textAlign(CENTER, CENTER)
    noStroke()


def draw() -> None:
    game.update()
    background(NIGHT)
    draw_robot(game.message)
    draw_board(game.board)
    draw_footer()


def mousePressed() -> None:
    i = (mouseY - ROOF) // CELL
    j = (mouseX - EDGE) // CELL
    if 0 <= i < 3 and 0 <= j < 3:
        game.click((i, j))
    if 0 <= mouseY - BUTTON_Y < BUTTON_HEIGHT:
        for mark in BUTTONS:
            if 0 <= mouseX - BUTTONS[mark] < BUTTON_WIDTH:
                game.start(mark)
