def update(status, secret, guess):
    if not guess:
        status = "end"
    elif secret < guess:
        status = "lower"
    elif secret > guess:
        status = "higher"
    else:
        status = "win"
    return status, secret
