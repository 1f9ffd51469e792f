def process_input(status):
    text = input("Your guess (or quit): ")
    if text == "quit":
        return None
    try:
        return int(text)
    except ValueError:
        print("Please type a whole number.")
        return None
