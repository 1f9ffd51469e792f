found = ["water", "fire", "wind", "earth"]

# With a loop condition
command = input("First loop: ")
while command != "x":
    if command == "d":
        print(found)
    else:
        print(f"Mixing {command}")
    command = input("First loop: ")

# With no condition
while True:
    command = input("Second loop: ")
    if command == "x":
        break
    if command == "d":
        print(found)
        continue
    print(f"Mixing {command}")

print("Goodbye!")
