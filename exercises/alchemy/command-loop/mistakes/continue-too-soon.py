while True:
    command = input("> ").strip().lower()
    if command == "x":
        break
    if "+" not in command:
        continue
        print("Try water+fire")
    print(f"Mixing {command}")
print("Goodbye!")
