while True:
    command = input("> ").strip().lower()
    print(f"Mixing {command}")
    if command == "x":
        break
    if "+" not in command:
        print("Try water+fire")
        continue
print("Goodbye!")
