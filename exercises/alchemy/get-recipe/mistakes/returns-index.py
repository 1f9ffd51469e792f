def get_recipe(elements, recipes, first, second):
    a = elements.index(first)
    b = elements.index(second)
    made = recipes[a][b]
    return made
