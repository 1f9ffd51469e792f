"""Enough of `signal` for `unittest` to import. A program never receives one."""

SIGINT, SIGTERM = 2, 15
SIG_DFL, SIG_IGN = 0, 1


def default_int_handler(_number: int, _frame: object) -> None:
    raise KeyboardInterrupt


def signal(_number: int, _handler: object) -> object:
    return default_int_handler


def getsignal(_number: int) -> object:
    return default_int_handler
