import game

low = 1
high = 10
middle = None


def process_input(status):
    global low, high, middle
    if status is None:
        low, high = 1, 10
    elif status == "lower":
        high = middle - 1
    elif status == "higher":
        low = middle + 1
    middle = (low + high) // 2
    print("The bot guesses", middle)
    return middle


game.process_input = process_input
game.run()
