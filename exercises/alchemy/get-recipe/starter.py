def get_recipe(elements, recipes, first, second):
    pass


elements = ["water", "fire", "steam"]
recipes = [
    [None, 2, None],
    [2, None, None],
    [None, None, 0],
]
print(get_recipe(elements, recipes, "water", "fire"))
