def run():
    status, secret = init()
    render(status, secret)
    while status != "win" and status != "end":
        guess = process_input(status)
        status, secret = update(status, secret, guess)
    render(status, secret)
