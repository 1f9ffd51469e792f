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
discoveries = [0, 1, 2, 3]
# --- end of set-up ---


def try_mix(first, second):
    a = elements.index(first)
    b = elements.index(second)
    made = recipes[a][b]
    if made is None:
        print("Nothing happens.")
    elif made in discoveries:
        print(f"You already have {elements[made]}.")
    else:
        discoveries.append(made)
        print(f"You discovered {elements[made]}!")


try_mix("wind", "earth")
try_mix("fire", "fire")
try_mix("earth", "wind")
try_mix("lava", "water")
