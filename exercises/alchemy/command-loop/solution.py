while True:
    command = input("> ").strip().lower()
    if command == "x":
        break
    if "+" not in command:
        print("Try water+fire")
        continue
    print(f"Mixing {command}")
print("Goodbye!")
