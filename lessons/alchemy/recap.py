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
book = {}

for a in range(len(elements)):
    for b in range(a, len(elements)):
        made = recipes[a][b]
        if made is not None:
            pair = (elements[a], elements[b])
            book[pair] = elements[made]

print(f"{len(book) = }")
