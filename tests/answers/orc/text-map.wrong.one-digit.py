rows = int(input("How many rows? ")[0])
total = 0
for y in range(rows):
    picture = ""
    for cell in input("Row: ").split(","):
        if int(cell) > 5:
            picture += "#"
            total += 1
        else:
            picture += "."
    print(picture)
print("Obstacles:", total)
