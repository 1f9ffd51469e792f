def add_recipe(elements, recipes, first, second, product):
    a = elements.index(first)
    b = elements.index(second)
    recipes[a][b] = product
    recipes[b][a] = product
