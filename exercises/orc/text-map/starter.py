rows = int(input("How many rows? "))
for y in range(rows):
    line = input("Row: ")
    print(line)
