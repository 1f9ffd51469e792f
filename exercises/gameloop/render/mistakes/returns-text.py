def render(status, secret):
    if status is None:
        return "I am thinking of a number from 1 to 10."
    elif status == "lower":
        return "My number is lower."
    elif status == "higher":
        return "My number is higher."
    elif status == "win":
        return "You win! It was " + str(secret)
    elif status == "end":
        return "Goodbye! It was " + str(secret)
    else:
        raise ValueError("Unknown status")
