def add_discovery(elements, discoveries, name):
    number = elements.index(name)
    discoveries[:] = set(discoveries + [number])
