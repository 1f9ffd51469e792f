"""Imported by import_neighbour.py."""

SIDES = 6
rolls = []
print("loading", __name__)


def roll(value):
    rolls.append(value % SIDES + 1)
    return rolls[-1]


if __name__ == "__main__":
    print("only when run alone")
