old = "sword"
new = "worm"
rows = len(old) + 1
columns = len(new) + 1
table = [[0] * columns for row in range(rows)]

for i in range(rows):
    for j in range(columns):
        if i == 0 or j == 0:
            table[i][j] = i + j
        elif old[i - 1] == new[j - 1]:
            table[i][j] = table[i - 1][j - 1]
        else:
            table[i][j] = 1 + min(
                table[i - 1][j],  # Remove a letter.
                table[i][j - 1],  # Add a letter.
                table[i - 1][j - 1],  # Replace a letter.
            )

print(table[rows - 1][columns - 1], "edits")
