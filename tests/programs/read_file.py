scores = {}
with open("scores.txt", encoding="utf-8") as file:
    for line in file:
        if line.strip():
            name, points = line.split()
            scores[name] = int(points)
print(scores, file.closed, file.name)
file = open("scores.txt", encoding="utf-8")  # noqa: SIM115
print(repr(file.readline()), file.readlines())
file.seek(0)
print(file.read(3))
file.close()
try:
    open("absent.txt")  # noqa: SIM115
except FileNotFoundError as error:
    print(error)
