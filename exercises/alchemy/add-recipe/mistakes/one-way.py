def add_recipe(elements, recipes, first, second, product):
    a = elements.index(first)
    b = elements.index(second)
    made = elements.index(product)
    recipes[a][b] = made
