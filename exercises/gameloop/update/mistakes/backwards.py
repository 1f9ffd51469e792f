def update(status, secret, guess):
    if guess is None:
        status = "end"
    elif guess < secret:
        status = "lower"
    elif guess > secret:
        status = "higher"
    else:
        status = "win"
    return status, secret
