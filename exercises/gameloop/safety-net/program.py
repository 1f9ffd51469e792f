total = 0
try:
    total = total + int("4")
    total = total + int("2.5")
    total = total + int("1")
    print("added")
except ValueError:
    print("oops")
print(total)
