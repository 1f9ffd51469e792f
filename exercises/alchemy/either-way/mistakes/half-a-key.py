def find_product(book, first, second):
    if first in book:
        return book[(first, second)]
    if (second, first) in book:
        return book[(second, first)]
    return None
