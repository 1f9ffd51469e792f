def is_discovered(elements, discoveries, name):
    return elements.index(name) in discoveries
