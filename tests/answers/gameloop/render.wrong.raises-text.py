def render(status, secret):
    if status is None:
        print("I am thinking of a number from 1 to 10.")
    elif status == "lower":
        print("My number is lower.")
    elif status == "higher":
        print("My number is higher.")
    elif status == "win":
        print("You win! It was", secret)
    elif status == "end":
        print("Goodbye! It was", secret)
    else:
        raise "Unknown status"
