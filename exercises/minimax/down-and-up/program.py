def dive(depth):
    if depth == 0:
        print("turn")
        return
    print("down", depth)
    dive(depth - 1)
    print("up", depth)


dive(2)
