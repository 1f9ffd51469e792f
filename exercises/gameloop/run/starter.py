status, secret = update(status, secret, guess)
render(status, secret)
while status != "win" and status != "end":
def run():
guess = process_input(status)
render(status, secret)
status, secret = init()
