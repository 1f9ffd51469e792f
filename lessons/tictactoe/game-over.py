board = [
    ["X", "O", "X"],
    ["X", None, "O"],
    ["O", "X", "O"],
]
# --- end of set-up ---

print("Is there room?")

# First try: ask the board.
has_room = None in board
print("First try:", has_room)

# Second try: ask each row.
has_room = False
for row in board:
    if None in row:
        has_room = True
print("Second try:", has_room)
