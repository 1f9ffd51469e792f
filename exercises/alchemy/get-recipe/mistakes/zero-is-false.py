def get_recipe(elements, recipes, first, second):
    a = elements.index(first)
    b = elements.index(second)
    made = recipes[a][b]
    if not made:
        return None
    return elements[made]
