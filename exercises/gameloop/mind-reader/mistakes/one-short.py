low = 1
high = 100
count = 0

while True:
    guess = (low + high) // 2
    print("I guess", guess)
    reply = input("lower, higher or win? ")
    if reply == "win":
        print("Guesses:", count)
        break
    count = count + 1
    if reply == "lower":
        high = guess - 1
    else:
        low = guess + 1
    if low > high:
        print("You cheated!")
        break
