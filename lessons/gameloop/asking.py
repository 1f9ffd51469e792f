while True:
    text = input("Your guess: ")
    try:
        guess = int(text)
    except ValueError:
        print("Please type a whole number.")
        continue
    print("Thank you!")
    break

print("You guessed", guess)
