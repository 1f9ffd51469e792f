def reachable(book, start):
    found=list(start); new=list(start); old=list(start)
    while new:
        made={book[a,b] for a in new for b in old+[a] if (a,b) in book}-set(found)
        old=list(found); new=list(made); found+=new
    return found
