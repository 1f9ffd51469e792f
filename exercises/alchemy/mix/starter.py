def mix(elements, recipes, discoveries, first, second):
    pass


names = ["water", "fire", "steam"]
table = empty_table(3)
add_recipe(names, table, "water", "fire", "steam")
found = [0, 1]
print(mix(names, table, found, "water", "fire"))
print(found)
