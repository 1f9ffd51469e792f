def run():
    status, secret = init()
    render(status, secret)
    while status != "win" and status != "end":
        status, secret = update(status, secret, guess)
        guess = process_input(status)
        render(status, secret)
