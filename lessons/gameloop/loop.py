def init():
    return 7


def process_input():
    return int(input("Your guess: "))


def update(secret, guess):
    if secret < guess:
        return "lower"
    if secret > guess:
        return "higher"
    return "win"


def render(status):
    print(status)


def run():
    secret = init()
    status = "ready"
    while status != "win":
        guess = process_input()
        status = update(secret, guess)
        render(status)


run()
