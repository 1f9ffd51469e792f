def empty_table(n):
    pass


table = empty_table(3)
print(table)
