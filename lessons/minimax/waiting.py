def orders(cells):
    if cells == 1:
        return 1
    rest = orders(cells - 1)
    return cells * rest


answer = orders(4)
print(answer)
