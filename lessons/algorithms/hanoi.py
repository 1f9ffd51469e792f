def move(discs, source, target, spare):
    if discs == 0:
        return
    move(discs - 1, source, spare, target)
    target.append(source.pop())
    print(left, middle, right)
    move(discs - 1, spare, target, source)


left = [3, 2, 1]
middle = []
right = []
move(3, left, right, middle)
