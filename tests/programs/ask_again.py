def ask(prompt):
    while True:
        try:
            return float(input(prompt))
        except ValueError as error:
            print("Try again:", error)


name = input("Name? ").strip()
height = ask("Height? ")
print(f"{name} is {height} m tall")
