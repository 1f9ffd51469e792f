"""Alchemy with a dictionary, filled from recipes.txt."""

from unicodedata import normalize

NOT_IN_NAMES = '+=<>,;"'

# A key is two ingredients. Its value is their product.
Book = dict[tuple[str, str], str]


def tidy(text: str) -> str:
    # A letter with an accent can be stored in two ways.
    # normalize always picks the same one.
    words = normalize("NFKC", text).lower().split()
    return " ".join(words)


def is_name(text: str) -> bool:
    for mark in NOT_IN_NAMES:
        if mark in text:
            return False
    return text != ""


def parse_mix(text: str) -> tuple[str, str] | None:
    names = [part.strip() for part in text.split("+")]
    if len(names) != 2:
        return None
    if not is_name(names[0]) or not is_name(names[1]):
        return None
    return (names[0], names[1])


def add_line(book: Book, text: str) -> None:
    sides = text.split("=")
    pair = parse_mix(sides[0])
    product = sides[-1].strip()
    if len(sides) != 2 or not pair or not is_name(product):
        raise ValueError("Write it as name + name = name.")
    if pair in book and book[pair] != product:
        old = book[pair]
        raise ValueError(f"That mix already makes {old}.")
    first, second = pair
    book[(first, second)] = product
    book[(second, first)] = product


def load_book(filename: str) -> Book:
    with open(filename) as file:
        lines = file.readlines()
    book: Book = {}
    number = 0
    for line in lines:
        number += 1
        # Anything after a # is a comment.
        text = tidy(line.split("#")[0])
        if text == "":
            continue
        try:
            add_line(book, text)
        except ValueError as error:
            where = f"Line {number}: {line.strip()}"
            raise ValueError(f"{where}\n{error}")
    if len(book) == 0:
        raise ValueError("There are no recipes in it.")
    return book


def starting_elements(book: Book) -> list[str]:
    """The ingredients that no earlier recipe makes."""
    start = []
    made = []
    for pair in book:
        for name in pair:
            if name not in start and name not in made:
                start.append(name)
        made.append(book[pair])
    return start


def count_elements(book: Book) -> int:
    names = starting_elements(book)
    for pair in book:
        if book[pair] not in names:
            names.append(book[pair])
    return len(names)


def try_mix(
    book: Book, found: list[str], pair: tuple[str, str]
) -> None:
    for name in pair:
        if name not in found:
            print(f"You have not discovered {name}.")
            return
    if pair not in book:
        print("Nothing happens.")
        return
    name = book[pair]
    if name in found:
        print(f"That makes {name}. You have it already.")
    else:
        found.append(name)
        print(f"You discovered {name}!")


def show_discoveries(found: list[str], total: int) -> None:
    print(f"You have {len(found)} of {total}:")
    print(", ".join(found))


def show_help(book: Book) -> None:
    first, second = list(book)[0]
    example = f"Type a mix like {first}+{second}"
    print(f"{example}, d to list, x to exit.")


def play(book: Book) -> None:
    found = starting_elements(book)
    total = count_elements(book)
    show_help(book)
    show_discoveries(found, total)
    while True:
        command = tidy(input("> "))
        if command == "x":
            break
        if command == "d":
            show_discoveries(found, total)
            continue
        pair = parse_mix(command)
        if pair is None:
            show_help(book)
            continue
        try_mix(book, found, pair)
        if len(found) == total:
            print("You have found them all. Well done!")
            break
    print("Goodbye!")


def run(filename: str) -> None:
    try:
        book = load_book(filename)
    except FileNotFoundError:
        print(f"Put {filename} beside this program.")
    except UnicodeDecodeError:
        print(f"Save {filename} again, choosing UTF-8.")
    except ValueError as error:
        print(f"{filename} needs mending.")
        print(error)
    else:
        # This part runs only if nothing was raised.
        play(book)


if __name__ == "__main__":
    run("recipes.txt")
