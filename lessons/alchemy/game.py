"""Alchemy: mix two elements to discover a third."""

# fmt: off
ELEMENTS = [
    "water", "fire", "wind", "earth", "steam",
    "wave", "plant", "smoke", "lava", "dust",
]
# fmt: on
RECIPES = [
    ("water", "fire", "steam"),
    ("water", "wind", "wave"),
    ("water", "earth", "plant"),
    ("fire", "wind", "smoke"),
    ("fire", "earth", "lava"),
    ("wind", "earth", "dust"),
]
HELP = "Type a mix like water+fire, d to list, x to exit."

# Each cell holds the index of a product, or None.
Matrix = list[list[int | None]]


def empty_table(n: int) -> Matrix:
    return [[None for b in range(n)] for a in range(n)]


def add_recipe(
    elements: list[str],
    recipes: Matrix,
    first: str,
    second: str,
    product: str,
) -> None:
    a = elements.index(first)
    b = elements.index(second)
    made = elements.index(product)
    recipes[a][b] = made
    recipes[b][a] = made


def get_recipe(
    elements: list[str],
    recipes: Matrix,
    first: str,
    second: str,
) -> str | None:
    a = elements.index(first)
    b = elements.index(second)
    made = recipes[a][b]
    if made is None:
        return None
    return elements[made]


def is_discovered(
    elements: list[str], discoveries: list[int], name: str
) -> bool:
    if name not in elements:
        return False
    return elements.index(name) in discoveries


def add_discovery(
    elements: list[str], discoveries: list[int], name: str
) -> None:
    number = elements.index(name)
    if number not in discoveries:
        discoveries.append(number)


def parse_mix(text: str) -> tuple[str, str] | None:
    parts = text.lower().split("+")
    if len(parts) != 2:
        return None
    first = parts[0].strip()
    second = parts[1].strip()
    if first == "" or second == "":
        return None
    return (first, second)


def mix(
    elements: list[str],
    recipes: Matrix,
    discoveries: list[int],
    first: str,
    second: str,
) -> tuple[str, str | None]:
    for name in (first, second):
        if not is_discovered(elements, discoveries, name):
            return ("missing", name)
    product = get_recipe(elements, recipes, first, second)
    if product is None:
        return ("nothing", None)
    if is_discovered(elements, discoveries, product):
        return ("known", product)
    add_discovery(elements, discoveries, product)
    return ("new", product)


def show_outcome(outcome: str, name: str | None) -> None:
    if outcome == "missing":
        print(f"You have not discovered {name}.")
    elif outcome == "nothing":
        print("Nothing happens.")
    elif outcome == "known":
        print(f"That makes {name}. You have it already.")
    else:
        print(f"You discovered {name}!")


def show_discoveries(
    elements: list[str], discoveries: list[int]
) -> None:
    names = [elements[number] for number in discoveries]
    print(f"You have {len(names)} of {len(elements)}:")
    # join glues the names together, with ", " between.
    print(", ".join(names))


def run() -> None:
    elements = ELEMENTS
    discoveries = [0, 1, 2, 3]
    recipes = empty_table(len(elements))
    for first, second, made in RECIPES:
        add_recipe(elements, recipes, first, second, made)

    print(HELP)
    show_discoveries(elements, discoveries)
    while True:
        command = input("> ").strip().lower()
        if command == "x":
            break
        if command == "d":
            show_discoveries(elements, discoveries)
            continue
        pair = parse_mix(command)
        if pair is None:
            print(HELP)
            continue
        first, second = pair
        outcome, name = mix(
            elements, recipes, discoveries, first, second
        )
        show_outcome(outcome, name)
        if len(discoveries) == len(elements):
            print("You have found them all. Well done!")
            break
    print("Goodbye!")


if __name__ == "__main__":
    run()
