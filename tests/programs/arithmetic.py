a, b = -7, 2
results = [a / b, a // b, a % b, divmod(a, b), a**b, b**-1, abs(a)]
big = 2**100
small = 1e-7
total = 0.1 + 0.2
print(results, big, small, total, 1e16, 1e22, -0.0)
print(round(2.5), round(3.5), round(2.675, 2), round(1234, -2), int(-3.9))
print(bin(10), hex(255), int("101", 2), 6 & 3, 6 | 3, 6 ^ 3, 1 << 70, ~5)
z = (1 + 2j) * (3 - 1j)
print(z, True + True, pow(3, 200, 13), float("inf") > big)
