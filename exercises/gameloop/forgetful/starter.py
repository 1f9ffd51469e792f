status = None
secret = int(input("The secret: "))
for turn in range(3):
    guess = int(input("Your guess: "))
    update(status, secret, guess)
    print(status)
