def mix(elements, recipes, discoveries, first, second):
    if not is_discovered(elements, discoveries, first):
        return ("missing", first)
    product = get_recipe(elements, recipes, first, second)
    if product is None:
        return ("nothing", None)
    if is_discovered(elements, discoveries, product):
        return ("known", product)
    add_discovery(elements, discoveries, product)
    return ("new", product)
