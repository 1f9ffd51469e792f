text = input("Mix: ")

small = text.lower()
parts = small.split("+")
print(f"{parts = }")
print(parts[0] == "water")

first = parts[0].strip()
second = parts[1].strip()
print(f"{first = }, {second = }")
