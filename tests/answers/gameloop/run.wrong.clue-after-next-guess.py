def run():
    status, secret = init()
    while status != "win" and status != "end":
        guess = process_input(status)
        render(status, secret)
        status, secret = update(status, secret, guess)
    render(status, secret)
