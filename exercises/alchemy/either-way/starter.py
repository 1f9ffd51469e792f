def find_product(book, first, second):
    if ____ in book:
        return book[(first, second)]
    if (second, first) in ____:
        return book[____]
    return ____


book = {}
book[("water", "fire")] = "steam"
print(find_product(book, "fire", "water"))
