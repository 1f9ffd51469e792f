def update(status, secret, guess):
    if guess is None:
        return "end", secret
    if guess <= secret:
        return "higher", secret
    if guess > secret:
        return "lower", guess
    return "win", secret


print(update(None, 3, 8))
