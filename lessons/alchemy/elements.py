# fmt: off
elements = [
    "water", "fire", "wind", "earth", "steam",
    "wave", "plant", "smoke", "lava", "dust",
]
# fmt: on
# --- end of set-up ---
number = 2
name = elements[number]
print(f"{number} is {name}")

number = elements.index("lava")
print(f"lava is {number}")

print(f"next is {elements[number + 1]}")
