terrain = []

with open("pond.csv") as file:
    for line in file:
        cells = line.strip().split(",")
        row = []
        for cell in cells:
            row.append(int(cell))
        terrain.append(row)

print(len(terrain), "rows of", len(terrain[0]), "tiles")
