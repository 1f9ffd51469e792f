guesses = (2, 9, 6, 4)
print(guesses[2])
