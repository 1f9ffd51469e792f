def on_map(x, y):
    return x >= 0 and y >= 0


print(on_map(620, 100))
