def is_discovered(elements, discoveries, name):
    pass


names = ["water", "fire", "steam"]
print(is_discovered(names, [0, 1], "fire"))
print(is_discovered(names, [0, 1], "cheese"))
