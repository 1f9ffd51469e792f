"""A player that cannot lose. Chapter 6 explains how.

It looks ahead to the end of the game with minimax. For
speed, it writes a board as nine letters, like "X.O.X....".
"""

LIMIT = 10  # beyond any score
ORDER = [4, 0, 2, 6, 8, 1, 3, 5, 7]  # likely moves first

# The memo table. For each board met so far, it holds the
# lowest and the highest that its score could be.
memo: dict[str, tuple[int, int]] = {}


def has_won(cells: str, mark: str) -> bool:
    return (
        mark * 3
        in (
            cells[0:3],  # rows
            cells[3:6],
            cells[6:9],
            cells[0::3],  # columns
            cells[1::3],
            cells[2::3],
            cells[0::4],  # diagonals
            cells[2:7:2],
        )
    )


def score_of_move(
    cells: str, place: int, mark: str, alpha: int, beta: int
) -> int:
    """Above 0 if X wins in the end, below 0 if O does.

    The sooner the win, the further from 0.
    """
    cells = cells[:place] + mark + cells[place + 1 :]
    low, high = memo.get(cells, (-LIMIT, LIMIT))
    if low == high or low >= beta:
        return low
    if high <= alpha:
        return high

    if has_won(cells, mark):
        points = 1 + cells.count(".")
        score = points if mark == "X" else -points
    elif "." not in cells:
        score = 0
    else:
        other = "O" if mark == "X" else "X"
        score = minimax(cells, other, alpha, beta)

    # A pruned score means only "at most" or "at least".
    if score <= alpha:
        memo[cells] = (low, score)
    elif score >= beta:
        memo[cells] = (score, high)
    else:
        memo[cells] = (score, score)
    return score


def minimax(
    cells: str, mark: str, alpha: int, beta: int
) -> int:
    """The score of the best move that mark can make.

    X can already get alpha by playing something else, and
    O can already get beta.
    """
    best = -LIMIT if mark == "X" else LIMIT
    for place in [n for n in ORDER if cells[n] == "."]:
        score = score_of_move(
            cells, place, mark, alpha, beta
        )
        if mark == "X":
            best = max(best, score)
            alpha = max(alpha, score)
        else:
            best = min(best, score)
            beta = min(beta, score)
        if alpha >= beta:
            break  # prune: the other moves cannot matter
    return best


def best_moves(
    board: list[list[str | None]], mark: str
) -> list[tuple[int, int]]:
    """Every move that is as good as any other."""
    cells = ""
    for row in board:
        for cell in row:
            cells += cell or "."
    best = minimax(cells, mark, -LIMIT, LIMIT)
    moves = []
    for place in range(9):
        if cells[place] == ".":
            score = score_of_move(
                cells, place, mark, best - 1, best + 1
            )
            if score == best:
                moves.append((place // 3, place % 3))
    return moves
