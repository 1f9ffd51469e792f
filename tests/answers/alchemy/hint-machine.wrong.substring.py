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
add_recipe(elements, recipes, "wave", "fire", "steam")
add_recipe(elements, recipes, "steam", "steam", "water")

name = input("Make what? ").strip().lower()
count = 0
near = [e for e in elements if e in name]
if near:
    wanted = elements.index(near[0])
    for a in range(len(elements)):
        for b in range(a, len(elements)):
            if recipes[a][b] == wanted:
                print(f"{elements[a]}+{elements[b]}")
                count += 1
if count == 0:
    print("No recipe")
