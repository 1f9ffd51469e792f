def on_map(x, y):
    across = 0 < x < WIDTH - SIZE
    down = 0 < y < HEIGHT - SIZE
    return across and down
