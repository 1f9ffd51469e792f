import csv

with open("marks.csv", "w", newline="") as file:
    writer = csv.writer(file)
    writer.writerow(["name", "mark"])
    writer.writerows([["Nowak, Ola", 5], ['Jan "J" Lis', 4]])
with open("marks.csv", newline="") as file:
    print(repr(file.read()))
with open("marks.csv", newline="") as file:
    for row in csv.DictReader(file):
        print(row["name"], int(row["mark"]))
print(list(csv.reader(["a;b", "1;"], delimiter=";")))
