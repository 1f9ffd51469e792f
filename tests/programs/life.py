def step(cells):
    around = {}
    for x, y in sorted(cells):
        for spot in [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]:
            around[spot] = around.get(spot, 0) + 1
    return {spot for spot, n in around.items() if n == 3 or (n == 2 and spot in cells)}


alive = {(0, 1), (1, 1), (2, 1)}
for generation in range(2):
    alive = step(alive)
    print("\n".join("".join("#" if (x, y) in alive else "." for x in range(3)) for y in range(3)))
