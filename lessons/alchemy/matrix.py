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
first = "earth"
second = "fire"

a = elements.index(first)
b = elements.index(second)
made = recipes[a][b]
print(f"{a = }, {b = }, {made = }")

product = elements[made]
print(f"{first} and {second} make {product}")
