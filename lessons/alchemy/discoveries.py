# fmt: off
elements = [
    "water", "fire", "wind", "earth", "steam",
    "wave", "plant", "smoke", "lava", "dust",
]
# fmt: on
# --- end of set-up ---
discoveries = [0, 1, 2, 3]

name = "water"
print(name in discoveries)
print("cheese" in elements)
print(elements.index(name) in discoveries)

for name in ["lava", "steam", "lava"]:
    number = elements.index(name)
    if number not in discoveries:
        discoveries.append(number)

for number in discoveries:
    print(f"{number}: {elements[number]}")
