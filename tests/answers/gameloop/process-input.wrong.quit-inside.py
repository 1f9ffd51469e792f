def process_input(status):
    while True:
        text = input("Guess: ")
        if "quit" in text:
            return None
        if text.removeprefix("-").isdigit():
            return int(text)
        print("Please type a whole number.")
