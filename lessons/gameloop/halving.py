secret = 7
low = 1
high = 10

while True:
    guess = (low + high) // 2
    print("I guess", guess)
    if secret < guess:
        high = guess - 1
    elif secret > guess:
        low = guess + 1
    else:
        break

print("Found it!")
