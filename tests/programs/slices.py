row = list(range(10))
same = row
row[2:5] = ["a"]
del row[::3]
row[:0] = [-1, -2]
row[::2] = [0] * len(row[::2])
row[0], row[-1] = row[-1], "end"
del row[1]
print(same, row[::-1], row[-2:], row[100:])
row[:] = []
print(same)
