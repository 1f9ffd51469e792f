def init():
    return None, 0


def process_input(status):
    return int(input("Hop how far? "))


def update(status, frog, hop):
    frog = frog + hop
    if frog == 8:
        return "win", frog
    return "hopping", frog


def render(status, frog):
    if status == "win":
        print("Safe on the lily pad!")
    else:
        print("The frog is on", frog)


status, frog = init()
while status != "win":
    hop = process_input(status)
    status, frog = update(status, frog, hop)
    render(status, frog)
