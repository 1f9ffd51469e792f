book = {}
found = ["water", "fire", "wind", "earth"]


def add_recipe(first, second, product):
    book[(first, second)] = product
    book[(second, first)] = product


def try_mix(pair):
    if pair in book:
        product = book[pair]
        print(f"That makes {product}.")
        if product not in found:
            found.append(product)
    else:
        print("Nothing happens.")


add_recipe("water", "fire", "steam")
add_recipe("fire", "earth", "lava")
try_mix(("fire", "water"))
try_mix(("fire", "fire"))
print("steam" in book)
