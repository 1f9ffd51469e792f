# fmt: off
elements = [
    "water", "fire", "wind", "earth", "steam",
    "wave", "plant", "smoke", "lava", "dust",
]
# fmt: on
recipes = [[None] * 10 for row in range(10)]
# --- end of set-up ---
recipes[0][1] = 4
print(f"{recipes[0][1] = }")
print(f"{recipes[1][0] = }")
recipes[1][0] = 4

others = [
    (0, 2, 5),  # water + wind = wave
    (0, 3, 6),  # water + earth = plant
    (1, 2, 7),  # fire + wind = smoke
    (1, 3, 8),  # fire + earth = lava
    (2, 3, 9),  # wind + earth = dust
]
for a, b, made in others:
    recipes[a][b] = made
    recipes[b][a] = made
