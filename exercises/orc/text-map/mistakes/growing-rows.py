rows = int(input("How many rows? "))
total = 0
picture = ""
for y in range(rows):
    for cell in input("Row: ").split(","):
        if int(cell) > 5:
            picture += "#"
            total += 1
        else:
            picture += "."
    print(picture)
print("Obstacles:", total)
