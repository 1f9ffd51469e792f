def process_input(status):
    while True:
        text = input("Guess: ")
        if text == "quit":
            return None
        if text.lstrip("-").isdigit():
            return int(text)
        print("Please type a whole number.")
