def run():
    status, secret = init()
    render(status, secret)
    while status != "win" and status != "end":
        guess = process_input(status)
        render(status, secret)
        status, secret = update(status, secret, guess)
