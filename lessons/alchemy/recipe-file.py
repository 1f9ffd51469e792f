book = {}
number = 0

with open("messy.txt") as file:
    for line in file:
        number += 1
        text = line.strip().lower()
        if text == "":
            continue
        try:
            pair, product = text.split("=")
            first, second = pair.split("+")
        except ValueError:
            print(f"Cannot read line {number}: {text}")
            continue
        key = (first.strip(), second.strip())
        book[key] = product.strip()

print(f"Read {len(book)} recipes.")
