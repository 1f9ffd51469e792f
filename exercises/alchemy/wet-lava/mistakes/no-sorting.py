# fmt: off
elements = [
    "water", "fire", "wind", "earth", "steam",
    "wave", "plant", "smoke", "lava", "dust",
]
# fmt: on
recipes = empty_table(len(elements))
add_recipe(elements, recipes, "water", "fire", "steam")
add_recipe(elements, recipes, "water", "wind", "wave")
add_recipe(elements, recipes, "water", "earth", "plant")
add_recipe(elements, recipes, "fire", "wind", "smoke")
add_recipe(elements, recipes, "fire", "earth", "lava")
add_recipe(elements, recipes, "wind", "earth", "dust")


def show_all():
    names = elements
    for name in names:
        print(name)


def show_mix(first, second):
    a = elements.index(first)
    b = elements.index(second)
    made = recipes[a][b]
    if made is None:
        print("Nothing happens.")
    else:
        print(f"That makes {elements[made]}.")


while True:
    command = input("> ")
    if command == "x":
        break
    if command == "all":
        show_all()
        continue
    first, second = command.split("+")
    show_mix(first, second)
