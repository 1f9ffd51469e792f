def update(status, secret, guess):
    # Work out the new status here.
    return status, secret


print(update(None, 5, 7))
