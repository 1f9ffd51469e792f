def add_discovery(elements, discoveries, name):
    found = set(discoveries)
    found.add(elements.index(name))
    discoveries[:] = found
