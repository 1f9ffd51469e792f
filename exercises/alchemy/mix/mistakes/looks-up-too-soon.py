def mix(elements, recipes, discoveries, first, second):
    product = get_recipe(elements, recipes, first, second)
    for name in (first, second):
        if not is_discovered(elements, discoveries, name):
            return ("missing", name)
    if product is None:
        return ("nothing", None)
    if is_discovered(elements, discoveries, product):
        return ("known", product)
    add_discovery(elements, discoveries, product)
    return ("new", product)
