n = 11
path = [n]
while n != 1:
    n = n // 2 if n % 2 == 0 else 3 * n + 1
    path.append(n)
print(*path, sep=" -> ", end="!\n")
