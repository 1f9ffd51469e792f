def mix(elements, recipes, discoveries, first, second):
    pass


elements = ["water", "fire", "steam"]
recipes = empty_table(3)
add_recipe(elements, recipes, "water", "fire", "steam")
discoveries = [0, 1]
result = mix(
    elements, recipes, discoveries, "water", "fire"
)
print(result)
print(discoveries)
