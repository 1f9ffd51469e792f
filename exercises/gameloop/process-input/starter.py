def process_input(status):
    text = input("Your guess (or quit): ")
    return int(text)


print(process_input(None))
