def reachable(book, start):
    found = start.copy()
    for trip in range(100):
        for pair in book:
            first, second = pair
            if first in found and second in found:
                if book[pair] not in found:
                    found.append(book[pair])
    return found
