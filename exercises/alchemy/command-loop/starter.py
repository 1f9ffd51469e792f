if "+" not in command:
print("Goodbye!")
break
command = input("> ").strip().lower()
print(f"Mixing {command}")
continue
while True:
print("Try water+fire")
if command == "x":
