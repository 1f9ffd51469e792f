def add_recipe(elements, recipes, first, second, product):
    pass


elements = ["water", "fire", "steam"]
recipes = empty_table(3)
add_recipe(elements, recipes, "water", "fire", "steam")
print(recipes)
