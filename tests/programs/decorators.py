import functools


def repeat(times):
    def decorate(function):
        @functools.wraps(function)
        def wrapper(*args, **kwargs):
            wrapper.calls += 1
            return [function(*args, **kwargs) for _ in range(times)]

        wrapper.calls = 0
        return wrapper

    return decorate


@repeat(2)
@repeat(times=1)
def greet(name):
    """Say hello."""
    return "Hello, " + name


print(greet("Ola"), greet.__name__, greet.__doc__, greet.calls)
