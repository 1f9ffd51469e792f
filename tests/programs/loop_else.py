for n in range(2, 12):
    if n == 5:
        continue
    for d in range(2, n):
        if n % d == 0:
            print(n, "=", d, "x", n // d)
            break
    else:
        print(n, "is prime")
tries = 2
while tries:
    tries -= 1
else:  # noqa: PLW0120
    print("out of tries")
for nothing in []:
    print(nothing)
