def render(status, secret):
    if status is None:
        print("I am thinking of a number from 1 to 10.")
    elif status == "lower":
        print("My number is lower.")


render(None, 5)
render("win", 5)
