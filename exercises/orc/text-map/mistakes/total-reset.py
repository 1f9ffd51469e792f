rows = int(input("How many rows? "))
for y in range(rows):
    total = 0
    picture = ""
    for cell in input("Row: ").split(","):
        if int(cell) > 5:
            picture += "#"
            total += 1
        else:
            picture += "."
    print(picture)
print("Obstacles:", total)
