def typed(moves):
    """Turns "00 12" into the lines 0, 0, 1 and 2."""
    return list(moves.replace(" ", ""))


EXAMPLES = [
    typed("00 10 01 11 02"),
    typed("00 01 02 11 10 21"),
    typed("00 01 02 11 10 12 21 20 22"),
    typed("11 11 01 00 02 22"),
    typed("30 00 10 01 11 02"),
    ["-1", "0", *typed("00 10 01 11 02")],
]
CELLS = [(i, j) for i in range(3) for j in range(3)]
OFF_THE_BOARD = [(3, 1), (0, 3), (-1, 2), (1, -1), (10, 0)]


def cases(rng):
    for _ in range(60):
        board = initial_state()
        played, lines = [], []
        for move in rng.sample(CELLS, 9):
            while rng.random() < 0.15:
                lines += rng.choice(played + OFF_THE_BOARD)
            lines += move
            played.append(move)
            board = result(board, move)
            if terminal(board):
                break
        yield [str(number) for number in lines]
