status, secret = None, 5

while status != "win" and status != "end":
    text = input("Your guess (or quit): ")
    if text == "quit":
        status = "end"
    else:
        guess = int(text)
        if secret < guess:
            status = "lower"
        elif secret > guess:
            status = "higher"
        else:
            status = "win"
    print(status)
