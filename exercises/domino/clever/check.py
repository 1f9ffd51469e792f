EXAMPLES = [
    ([list("  |O"), list("  O "), list("  X ")], 1, 2, 0),
    ([list(" O  "), list("OX| ")], 0, 1, 0),
    ([list("XO "), list("O  ")], 0, 1, 1),
    ([list("XOO")], 0, 1, 1),
]


def cases(rng):
    # A trail splits the field, with the player in its gap.
    for number in range(48):
        field = [
            rng.choices("      |-", k=6) for _ in range(3)
        ]
        row, column = rng.randrange(3), rng.randint(1, 4)
        for line in field:
            line[column] = "-"
        field[row][column] = "O"
        rival = rng.randrange(3), rng.choice([0, 5])
        field[rival[0]][rival[1]] = "O"
        direction = 2 if row > 0 else 0
        for _ in range(number % 4):
            row, column = column, len(field) - 1 - row
            field = [list(new) for new in zip(*field[::-1])]
            direction = (direction + 1) % 4
        yield field, row, column, direction
    # Three separate ways on, so straight on may be a trap.
    for number in range(32):
        field = [
            rng.choices("    |", k=5) for _ in range(5)
        ]
        for n in range(5):
            field[n][n] = "\\"
            field[n][4 - n] = "/"
        field[2][2] = field[0][0] = "O"
        direction = number % 4
        row, column = ahead(2, 2, (direction + 2) % 4)
        field[row][column] = "X"
        yield field, 2, 2, direction
    # Two big rooms, told apart only by counting far enough.
    # The last three have a room of more than ENOUGH.
    splits = [
        (23, 10),
        (23, 12),
        (26, 12),
        (26, 13),
        (30, 14),
    ]
    for width, column in splits:
        field = [[" "] * width for _ in range(4)]
        for line in field:
            line[column] = "-"
        field[0][column] = field[3][0] = "O"
        yield field, 0, column, 0


def accept(expected, actual, field, row, column, direction):
    if type(actual) is not int or not 0 <= actual <= 3:
        return "A direction is 0, 1, 2 or 3."
    if actual == expected:
        return True
    cell = ahead(row, column, expected)
    most = room(field, *cell, ENOUGH)
    yours = room(field, *ahead(row, column, actual), ENOUGH)
    if yours == most:
        return True
    return (
        f"The room that way is {yours}, but in "
        f"direction {expected} it is {most}."
    )
