def total(scores):
    pass


print(total([4, 9, 7]))
