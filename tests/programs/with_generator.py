import io
from contextlib import contextmanager, redirect_stdout, suppress


@contextmanager
def trial_move(board, cell):
    board[cell] = "X"
    try:
        yield board
    finally:
        board[cell] = " "


board = [" "] * 3
with redirect_stdout(io.StringIO()) as captured:  # noqa: SIM117
    with suppress(IndexError), trial_move(board, 1):
        print(board)
        print(board[9])
print(board, repr(captured.getvalue()))
