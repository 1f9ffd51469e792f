def update(status, secret, guess):
    if secret < guess:
        status = "lower"
    elif secret > guess:
        status = "higher"
    elif guess is None:
        status = "end"
    else:
        status = "win"
    return status, secret
