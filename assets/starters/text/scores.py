import os

FILE = "record.txt"


def load() -> int:
    """The record so far, or 0 if there is none."""
    if not os.path.exists(FILE):
        return 0
    with open(FILE) as file:
        return int(file.read())


def save(record: int) -> None:
    """Keeps the record for the next game."""
    with open(FILE, "w") as file:
        file.write(str(record))
