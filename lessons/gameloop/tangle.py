from random import randint

secret = randint(1, 10)
print("I am thinking of a number from 1 to 10.")
playing = True
while playing:
    guess = int(input("Your guess: "))
    if secret < guess:
        print("My number is lower.")
    elif secret > guess:
        print("My number is higher.")
    else:
        print("You win! It was", secret)
        playing = False
