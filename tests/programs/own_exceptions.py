class IllegalMove(Exception):
    def __init__(self, cell):
        super().__init__(f"no cell {cell}")
        self.cell = cell


def look(board, cell):
    try:
        return board[cell]
    except IndexError as error:
        raise IllegalMove(cell) from error


def turn(cell):
    try:
        return look(["X", "O"], cell)
    except IllegalMove:
        print("passing it on")
        raise


try:
    turn(5)
except IllegalMove as problem:
    print(problem, problem.cell, problem.args, repr(problem.__cause__))
try:
    assert turn(0) == "O", "wrong mark"
except AssertionError as problem:
    print(problem)
