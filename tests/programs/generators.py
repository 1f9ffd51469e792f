def fibonacci():
    a, b = 0, 1
    while True:
        yield a
        a, b = b, a + b


numbers = fibonacci()
for n in numbers:
    if n > 5:
        break
    print(n)
print(next(numbers))
squares = (n * n for n in range(3))
print(next(squares), list(squares), list(squares), next(squares, "done"))
