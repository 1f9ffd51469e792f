total = 0
while True:
    try:
        a, b = map(int, input().split())
    except EOFError:
        break
    total += a * b
print(total)
