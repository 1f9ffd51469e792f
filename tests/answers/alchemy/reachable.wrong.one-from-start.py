def reachable(book, start):
    found = start.copy()
    growing = True
    while growing:
        growing = False
        for pair in book:
            first, second = pair
            if first in found and (second in start or second == first):
                if book[pair] not in found:
                    found.append(book[pair])
                    growing = True
    return found
