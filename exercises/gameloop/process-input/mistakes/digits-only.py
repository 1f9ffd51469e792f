def process_input(status):
    while True:
        text = input("Your guess (or quit): ")
        if text == "quit":
            return None
        if text.isdigit():
            return int(text)
        print("Please type a whole number.")
