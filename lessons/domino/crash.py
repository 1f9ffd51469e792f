field = [[" "] * 7 for _ in range(3)]
# --- end of set-up ---
black = 0  # Black's column. Both stay in row 1.
white = 6
field[1][black] = "X"
field[1][white] = "X"

while True:
    black += 1
    white -= 1
    black_crashes = field[1][black] != " "
    white_crashes = field[1][white] != " "
    if black == white:
        black_crashes = True
        white_crashes = True
    if black_crashes or white_crashes:
        break
    field[1][black] = "|"
    field[1][white] = "|"

if black_crashes and white_crashes:
    print("Both topple. Nobody scores.")
elif black_crashes:
    print("White scores.")
else:
    print("Black scores.")
