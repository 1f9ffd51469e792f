low = 1
high = 100
count = 0

while True:
    guess = (low + high) // 2
    count = count + 1
    print("I guess", guess)
    reply = input("lower, higher or win? ")
    if reply == "win":
        print("Guesses:", count)
        break
    if reply == "lower":
        high = guess
    else:
        low = guess
    if low > high:
        print("You cheated!")
        break
