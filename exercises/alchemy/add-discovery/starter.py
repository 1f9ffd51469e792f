def add_discovery(elements, discoveries, name):
    pass


elements = ["water", "fire", "steam"]
discoveries = [0, 1]
add_discovery(elements, discoveries, "steam")
add_discovery(elements, discoveries, "steam")
print(discoveries)
