STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
LAYING = r"-\X/\|/XX/-\/X\|"
FALLEN = r"|/X\/-\XX\|/\X/-"
ANGLES = {"|": 0, "/": 45, "-": 90, "\\": 135}
ROWS = 5
COLUMNS = 7
FELT = "#2F9484"
INK = "#12142B"

field = [[" "] * COLUMNS for _ in range(ROWS)]
trail = []
black = {"round": 0}


def wipe(row, column):
    fill(FELT)
    square(column * 60 + 30, row * 60 + 30, 60)


def paint_tile(row, column, thickness):
    wipe(row, column)
    translate(column * 60 + 30, row * 60 + 30)
    rotate(radians(ANGLES[field[row][column]]))
    fill(INK)
    rect(0, 0, thickness, 52, 4)
    resetMatrix()


def paint_head(colour):
    row, column = black["cell"]
    fill(colour)
    circle(column * 60 + 30, row * 60 + 30, 36)


def start_round():
    black["round"] += 1
    print("Round", black["round"])
    row = 1 if black["round"] % 2 == 1 else 3
    black["cell"] = (row, 0)
    black["direction"] = 1
    black["crashed"] = False
    background(FELT)
    fill("#FFB648")
    rect(width - 30, height / 2, 60, height)
    paint_head(INK)


def is_free(row, column):
    return (
        0 <= row < ROWS
        and 0 <= column < COLUMNS
        and field[row][column] == " "
    )


def next_cell(direction):
    row, column = black["cell"]
    down, across = STEPS[direction]
    return row + down, column + across


def crash():
    print("Crash! Press the space bar to go on.")
    black["crashed"] = True
    paint_head("#FF6B81")


def setup():
    size(COLUMNS * 60, ROWS * 60)
    frameRate(8)
    rectMode(CENTER)
    noStroke()
    start_round()


# --- end of set-up ---
def draw():
    if black["crashed"] and len(trail) > 0:
        row, column, code = trail.pop()
        field[row][column] = FALLEN[code]
        paint_tile(row, column, 28)


def lay(direction):
    row, column = black["cell"]
    code = black["direction"] * 4 + direction
    field[row][column] = LAYING[code]
    trail.append((row, column, code))
    paint_tile(row, column, 10)


def clear_away(field, trail):
    for row in range(len(field)):
        for column in range(len(field[row])):
            field[row][column] = " "
    trail = []
    print("Tiles left over:", len(trail))


def move(direction):
    row, column = next_cell(direction)
    if not is_free(row, column):
        crash()
    elif column == COLUMNS - 1:
        print("You win the round!")
        clear_away(field, trail)
        start_round()
    else:
        lay(direction)
        black["cell"] = (row, column)
        black["direction"] = direction
        paint_head(INK)


def keyPressed():
    arrows = [UP, RIGHT, DOWN, LEFT]
    if not black["crashed"]:
        if keyCode in arrows:
            move(arrows.index(keyCode))
    elif key == " " and len(trail) == 0:
        clear_away(field, trail)
        start_round()
