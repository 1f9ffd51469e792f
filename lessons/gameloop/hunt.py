def process_input(status):
    return int(input("Your guess: "))


def render(status, secret):
    if status == "win":
        print("You win! It was", secret)
    else:
        print("My number is " + status + ".")


# --- end of set-up ---
def update(status, secret, guess):
    if guess is None:
        return "end", secret
    if guess < secret:
        return "higher", secret
    if guess > secret:
        return "lower", guess
    return "win", secret


status, secret = None, 3
while status != "win":
    guess = process_input(status)
    status, secret = update(status, secret, guess)
    render(status, secret)
