def update(status, secret, guess):
    if status in ("win", "end"):
        return status, secret
    if guess is None:
        status = "end"
    elif secret < guess:
        status = "lower"
    elif secret > guess:
        status = "higher"
    else:
        status = "win"
    return status, secret
