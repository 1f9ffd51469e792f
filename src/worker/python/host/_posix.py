"""The standard library imports `posix` in places, and gets the same confined functions as from `os`."""


def __getattr__(name: str) -> object:
    import os

    if name.startswith("_") or name not in vars(os):
        raise AttributeError(f"module 'posix' has no attribute {name!r}")
    return vars(os)[name]
