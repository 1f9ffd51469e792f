def get_recipe(elements, recipes, first, second):
    pass


names = ["water", "fire", "steam"]
table = [
    [None, 2, None],
    [2, None, None],
    [None, None, 0],
]
print(get_recipe(names, table, "water", "fire"))
