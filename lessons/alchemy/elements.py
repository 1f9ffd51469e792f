# fmt: off
elements = [
    "water", "fire", "wind", "earth", "steam",
    "wave", "plant", "smoke", "lava", "dust",
]
# fmt: on

name = elements[2]
print(f"2 is {name}")

number = elements.index("lava")
print(f"lava is {number}")

print(f"next is {elements[number + 1]}")
