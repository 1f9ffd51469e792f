def is_discovered(elements, discoveries, name):
    return name in discoveries
