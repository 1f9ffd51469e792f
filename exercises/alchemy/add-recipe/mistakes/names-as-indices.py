def add_recipe(elements, recipes, first, second, product):
    recipes[first][second] = product
    recipes[second][first] = product
