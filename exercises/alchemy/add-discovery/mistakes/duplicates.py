def add_discovery(elements, discoveries, name):
    discoveries.append(elements.index(name))
