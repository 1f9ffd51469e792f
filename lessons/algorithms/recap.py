def most_looks(size):
    """For a binary search of so many items."""
    looks = 0
    while size > 0:
        size = size // 2
        looks += 1
    return looks


small = most_looks(1000)
double = most_looks(2000)
huge = most_looks(1000000)
print(small, double, huge)
