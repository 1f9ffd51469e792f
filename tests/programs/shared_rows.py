wrong = [[0] * 3] * 2
right = [[0] * 3 for _ in range(2)]
wrong[0][1] = 7
right[0][1] = 7
row = right[1]
row[2] += 5
print(wrong, right)
