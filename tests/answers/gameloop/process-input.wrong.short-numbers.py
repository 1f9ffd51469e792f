def process_input(status):
    while True:
        text = input("Guess: ")
        if text == "quit":
            return None
        if text.removeprefix("-").isdigit() and len(text) <= 2:
            return int(text)
        print("Please type a whole number.")
