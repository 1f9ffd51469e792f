def render(status, secret):
    print("\033[32mHello\033[0m")
