"""A module's docstring."""


def area(width, height=2):
    """Multiply two sides."""
    result = width * height
    print(locals(), dir())
    return result


class Empty:
    """Holds nothing."""


area(3)
print(__doc__, area.__doc__, Empty.__doc__, area.__defaults__, __name__)
print([name for name in dir() if not name.startswith("__")])
print([name for name in dir(Empty) if not name.startswith("__")])
globals()["made"] = 5
print(eval("made * 2"))
exec("other = [made]")  # noqa: S102
print(globals()["other"])
