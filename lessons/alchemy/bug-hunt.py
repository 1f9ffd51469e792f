# fmt: off
elements = [
    "water", "fire", "wind", "earth", "steam",
    "wave", "plant", "smoke", "lava", "dust",
]
# fmt: on


def full_matrix():
    table = [[None] * 10 for row in range(10)]
    made = 4
    for row in range(4):
        for column in range(row + 1, 4):
            table[row][column] = made
            table[column][row] = made
            made += 1
    return table


recipes = full_matrix()
# --- end of set-up ---


def show_all():
    names = elements
    names.sort()
    for name in names:
        print(name)


def show_mix(first, second):
    a = elements.index(first)
    b = elements.index(second)
    made = recipes[a][b]
    if made is None:
        print("Nothing happens.")
    else:
        print(f"That makes {elements[made]}.")


while True:
    command = input("> ")
    if command == "x":
        break
    if command == "all":
        show_all()
        continue
    first, second = command.split("+")
    show_mix(first, second)
