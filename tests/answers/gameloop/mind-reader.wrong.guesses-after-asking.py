low = 1
high = 100
count = 0

while True:
    guess = (low + high) // 2
    count = count + 1
    reply = input("lower, higher or win? ")
    print("I guess", guess)
    if reply == "win":
        print("Guesses:", count)
        break
    if reply == "lower":
        high = guess - 1
    else:
        low = guess + 1
    if low > high:
        print("You cheated!")
        break
