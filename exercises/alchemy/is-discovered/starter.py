def is_discovered(elements, discoveries, name):
    pass


elements = ["water", "fire", "steam"]
print(is_discovered(elements, [0, 1], "fire"))
print(is_discovered(elements, [0, 1], "cheese"))
