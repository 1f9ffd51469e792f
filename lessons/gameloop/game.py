"""Guess the secret number."""

from random import randint


def init() -> tuple[str | None, int]:
    """Make the state of a new game."""
    return None, randint(1, 10)


def process_input(status: str | None) -> int | None:
    """Get a whole number, or None for quit."""
    # A person does not need the status. A bot does.
    while True:
        text = input("Your guess (or quit): ")
        if text == "quit":
            return None
        try:
            guess = int(text)
        except ValueError:
            print("Please type a whole number.")
            continue
        break
    return guess


def update(
    status: str | None, secret: int, guess: int | None
) -> tuple[str | None, int]:
    """Apply the rules, and return the next state."""
    if guess is None:
        status = "end"
    elif secret < guess:
        status = "lower"
    elif secret > guess:
        status = "higher"
    else:
        status = "win"
    return status, secret


def render(status: str | None, secret: int) -> None:
    """Show the state to the player."""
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
        raise ValueError("Unknown status")


def run() -> None:
    """Play one whole game."""
    status, secret = init()
    render(status, secret)
    while status != "win" and status != "end":
        guess = process_input(status)
        status, secret = update(status, secret, guess)
        render(status, secret)


if __name__ == "__main__":
    run()
