limit = 700_000
is_prime = [True] * limit
count = 0
for number in range(2, limit):
    if is_prime[number]:
        count += 1
        for multiple in range(number * number, limit, number):
            is_prime[multiple] = False
print(count)
