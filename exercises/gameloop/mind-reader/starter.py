low = 1
high = 100

guess = (low + high) // 2
print("I guess", guess)
reply = input("lower, higher or win? ")
