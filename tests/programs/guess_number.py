import random

random.seed(4)
secret = random.randint(1, 10)
tries = 0
while True:
    guess = int(input("Your guess: "))
    tries += 1
    if guess < secret:
        print("Higher")
    elif guess > secret:
        print("Lower")
    else:
        break
print("Right in", tries)
