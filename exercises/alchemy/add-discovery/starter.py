def add_discovery(elements, discoveries, name):
    pass


names = ["water", "fire", "steam"]
found = [0, 1]
add_discovery(names, found, "steam")
add_discovery(names, found, "steam")
print(found)
