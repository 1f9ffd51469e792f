def process_input(status):
    while True:
        text = input("Guess: ")
        if text.startswith("q"):
            return None
        if text.removeprefix("-").isdigit():
            return int(text)
        print("Please type a whole number.")
