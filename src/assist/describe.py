"""Prints what a module has, a line for each name: name, kind, parameters and a sentence, between tabs.

The module's name is typed in. An empty one stands for the built-in names.
"""

import builtins
import sys


def parameters(value: object) -> str:
    code = getattr(value, "__code__", None)
    if code is not None:
        names = list(code.co_varnames[: code.co_argcount])
    else:
        names = str(getattr(value, "__text_signature__", None) or "(…)")[1:-1].split(", ")
    return ", ".join(name for name in names if name not in ("self", "cls", "/", "*") and not name.startswith("$"))


def sentence(value: object) -> str:
    paragraphs = [" ".join(part.split()) for part in str(getattr(value, "__doc__", None) or "").split("\n\n")]
    prose = [paragraph for paragraph in paragraphs if "->" not in paragraph] or [""]
    return prose[0].partition(". ")[0].removesuffix(".") + "." if prose[0] else ""


def is_library_part(value: object, dotted: str) -> bool:
    """Whether it is a module or an object through which pygame or Pygame Zero gives more names."""
    if isinstance(value, type(sys)):
        return value.__name__ in (dotted, f"pgzero.{dotted}") and value.__name__.startswith(("pygame.", "pgzero."))
    return dotted in ("screen", "screen.draw", "keyboard", "pygame.mixer.music")


def describe(owner: object, prefix: str, is_outer: bool) -> None:
    lines = []
    for name in dir(owner):
        if name.startswith("__") or name.startswith("_") and (not is_outer or prefix.startswith(("pygame", "turtle"))):
            continue
        value = getattr(owner, name, None)
        if not callable(value):
            lines.append(f"{prefix}{name}\tvalue\t\t")
        else:
            kind = "class" if isinstance(value, type) else "function"
            lines.append(f"{prefix}{name}\t{kind}\t{parameters(value)}\t{sentence(value)}")
        has_members = isinstance(value, type) and not issubclass(value, BaseException) or name == "path"
        if is_library_part(value, prefix + name):
            describe(value, f"{prefix}{name}.", is_outer and isinstance(value, type(sys)))
        elif is_outer and has_members and not name.startswith("_"):
            describe(value, f"{prefix}{name}.", False)
    print("\n".join(lines))


wanted = input()
if wanted:
    __import__(wanted)
    describe(sys.modules[wanted], wanted + ".", True)
else:
    describe(builtins, "", True)
