def update(status, secret, guess):
    if secret == guess:
        return "win", secret
    if secret < guess:
        return "lower", secret
    # New rule: too low twice running? It climbs!
    if status == "higher":
        secret = secret + 1
    return "higher", secret


status, secret = None, 6
while status != "win":
    guess = int(input("Your guess: "))
    status, secret = update(status, secret, guess)
    print(status)
