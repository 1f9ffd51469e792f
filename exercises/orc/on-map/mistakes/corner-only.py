def on_map(x, y):
    across = 0 <= x <= WIDTH
    down = 0 <= y <= HEIGHT
    return across and down
