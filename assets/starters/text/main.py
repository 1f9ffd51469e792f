import random

import scores


def play() -> int:
    secret = random.randint(1, 100)
    tries = 0
    while True:
        answer = input("Guess my number (1 to 100): ")
        if not answer.isdigit():
            print("That is not a whole number.")
            continue
        tries += 1
        if int(answer) < secret:
            print("Higher!")
        elif int(answer) > secret:
            print("Lower!")
        else:
            return tries


best = scores.load()
if best > 0:
    print("The record is", best, "tries.")
tries = play()
print("You got it in", tries, "tries.")
if best == 0 or tries < best:
    print("A new record!")
    scores.save(tries)
