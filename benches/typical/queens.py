def is_safe(queens, column):
    for row, other in enumerate(queens):
        if other == column or abs(other - column) == len(queens) - row:
            return False
    return True


def count(queens, size):
    if len(queens) == size:
        return 1
    return sum(count(queens + [column], size) for column in range(size) if is_safe(queens, column))


print(count([], 9) + count([], 8))
