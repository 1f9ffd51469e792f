row = [int(cell) for cell in cells]
for line in lines:
return terrain
def read_map(lines):
terrain.append(row)
if line.strip() != "":
terrain = []
cells = line.split(",")
