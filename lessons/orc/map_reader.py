"""Reads a map file, and says where it is wrong."""

COLUMNS = 20
ROWS = 10
TILES = [str(number) for number in range(-1, 10)]


def cells_in(line: str) -> list[str]:
    """The cells of a line, however it was saved."""
    # Some spreadsheets use semicolons or tabs, put
    # quotes round cells, or add empty ones at the end.
    line = line.replace(";", ",").replace("\t", ",")
    cells = line.replace('"', "").split(",")
    cells = [cell.strip() for cell in cells]
    while cells and cells[-1] == "":
        cells.pop()
    return cells


def check_row(cells: list[str], where: str) -> None:
    for column, cell in enumerate(cells, 1):
        if cell not in TILES:
            raise ValueError(
                f"{where}: cell {column} is {cell!r}, "
                "but a tile is a number from -1 to 9"
            )
    if len(cells) != COLUMNS:
        raise ValueError(
            f"{where}: a row needs {COLUMNS} cells, "
            f"but this has {len(cells)}"
        )


def checked_lines(name: str) -> list[str]:
    """The rows of a map, as numbers and commas only."""
    lines = []
    with open(name, errors="replace") as file:
        for number, line in enumerate(file, 1):
            cells = cells_in(line)
            if cells:
                check_row(cells, f"{name}, line {number}")
                lines.append(",".join(cells))
    if len(lines) != ROWS:
        raise ValueError(
            f"{name}: a map needs {ROWS} rows, "
            f"but this has {len(lines)}"
        )
    return lines
