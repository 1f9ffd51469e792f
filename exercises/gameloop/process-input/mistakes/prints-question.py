def process_input(status):
    while True:
        print("Your guess (or quit):")
        text = input()
        if text == "quit":
            return None
        try:
            return int(text)
        except ValueError:
            print("Please type a whole number.")
