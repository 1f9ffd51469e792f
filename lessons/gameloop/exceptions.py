def careful(text):
    try:
        number = int(text)
        print("That worked.")
    except ValueError:
        print("That is not a whole number.")
        number = None
    return number


def careless(text):
    return int(text)


print(careful("7"))
print(careful("seven"))
print(careless("7"))
print(careless("seven"))
print("All done.")
