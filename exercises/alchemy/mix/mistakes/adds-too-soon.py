def mix(elements, recipes, discoveries, first, second):
    for name in (first, second):
        if not is_discovered(elements, discoveries, name):
            return ("missing", name)
    product = get_recipe(elements, recipes, first, second)
    if product is None:
        return ("nothing", None)
    add_discovery(elements, discoveries, product)
    if is_discovered(elements, discoveries, product):
        return ("known", product)
    return ("new", product)
