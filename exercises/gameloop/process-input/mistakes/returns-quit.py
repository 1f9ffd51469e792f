def process_input(status):
    while True:
        text = input("Your guess (or quit): ")
        if text == "quit":
            return text
        try:
            guess = int(text)
        except ValueError:
            print("Please type a whole number.")
            continue
        break
    return guess
