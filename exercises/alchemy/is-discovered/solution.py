def is_discovered(elements, discoveries, name):
    if name not in elements:
        return False
    return elements.index(name) in discoveries
