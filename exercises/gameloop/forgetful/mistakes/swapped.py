status = None
secret = int(input("The secret: "))
for turn in range(3):
    guess = int(input("Your guess: "))
    secret, status = update(status, secret, guess)
    print(status)
