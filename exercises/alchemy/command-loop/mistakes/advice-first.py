while True:
    command = input("> ").strip().lower()
    if "+" not in command:
        print("Try water+fire")
        continue
    if command == "x":
        break
    print(f"Mixing {command}")
print("Goodbye!")
