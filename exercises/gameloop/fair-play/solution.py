def update(status, secret, guess):
    if guess is None:
        return "end", secret
    if guess < secret:
        return "higher", secret
    if guess > secret:
        return "lower", secret
    return "win", secret
