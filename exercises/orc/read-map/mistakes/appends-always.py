def read_map(lines):
    terrain = []
    for line in lines:
        if line.strip() != "":
            cells = line.split(",")
            row = [int(cell) for cell in cells]
        terrain.append(row)
    return terrain
