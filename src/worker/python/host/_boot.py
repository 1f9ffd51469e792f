"""Gives a bare interpreter its console, clock and imports, all served by the runner.

This runs before every program, so it imports nothing that is not built in.
"""

import _io
import _random
import builtins
import sys
import time

import _disk
import _host
import _imports

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from types import ModuleType, TracebackType
    from typing import Any, NoReturn

    type Given = list[tuple[str, str, str | None]]

Module = type(sys)


class Stream:
    encoding = "utf-8"
    errors = "strict"
    closed = False

    def flush(self) -> None:
        pass

    def isatty(self) -> bool:
        return False

    def fileno(self) -> int:
        raise _io.UnsupportedOperation("fileno")

    def reconfigure(self, **_settings: object) -> None:
        pass


class Output(Stream):
    def __init__(self, write: Callable[[str], int]) -> None:
        self.write = write

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)


class Input(Stream):
    def __init__(self, read_line: Callable[[], str | None]) -> None:
        self._read_line = read_line
        self._rest = ""

    def readline(self, size: int = -1) -> str:
        line = self._rest or self._read_line() or ""
        end = len(line) if size < 0 else size
        self._rest = line[end:]
        return line[:end]

    def read(self, size: int = -1) -> str:
        if size < 0:
            return "".join(self)
        text = ""
        while len(text) < size and (piece := self.readline(size - len(text))):
            text += piece
        return text

    def readlines(self) -> list[str]:
        return list(self)

    def __iter__(self) -> Iterator[str]:
        return self

    def __next__(self) -> str:
        line = self.readline()
        if not line:
            raise StopIteration
        return line


def input(prompt: object = "", /) -> str:
    sys.stdout.write(str(prompt))
    line: str = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def open(*arguments: Any, **options: Any) -> Any:
    import _files

    return _files.open(*arguments, **options)


def exit(code: Any = None) -> NoReturn:
    raise SystemExit(code)


def excepthook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    import traceback

    traceback.print_exception(kind, error, trace)


def unraisablehook(event: Any) -> None:
    sys.stderr.write(f"Exception ignored: {event.exc_value!r}\n")


def sleep(seconds: float, /) -> None:
    if not isinstance(seconds, int | float):
        raise TypeError(f"'{type(seconds).__name__}' object cannot be interpreted as an integer or float")
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    _host.sleep(float(seconds))


def use_the_runs_clock() -> None:
    def now_by_default(convert: Callable[[float], object]) -> Callable[..., object]:
        return lambda seconds=None: convert(_host.clock() if seconds is None else seconds)

    for name in ("time", "monotonic", "perf_counter", "process_time"):
        setattr(time, name, _host.clock)
        setattr(time, name + "_ns", lambda: int(_host.clock() * 1e9))
    for name in ("localtime", "gmtime", "ctime"):
        setattr(time, name, now_by_default(getattr(time, name)))
    strftime, asctime = time.strftime, time.asctime
    vars(time).update(
        sleep=sleep,
        strftime=lambda form, moment=None: strftime(form, moment or time.localtime()),
        asctime=lambda moment=None: asctime(moment or time.localtime()),
    )


class Random(_random.Random):
    """Takes its seed from the run, so that `--seed N` acts as `random.seed(N)`."""

    draws = 0

    def seed(self, seed: object = None, /) -> None:
        if seed is None:
            seed = _host.seed() + (Random.draws << 64)
            Random.draws += 1
        super().seed(seed)


def help(subject: Any = None) -> None:
    subject = subject if hasattr(subject, "__name__") else type(subject)
    print(f"Help on {subject.__name__}:\n\n{subject.__doc__ or 'It has no docstring.'}\n")


def load_given(given: Given) -> dict[str, Any]:
    """Runs code that an answer may rely on, and returns the names it provides."""
    provided: dict[str, Any] = {}
    for name, source, export in given:
        namespace = {**provided, "__name__": "given"}
        _host.run_file(name, source, namespace)
        for key, value in namespace.items():
            if key == export or export is None and not key.startswith("_"):
                provided[key] = value
    return provided


def driver(name: str) -> Any:
    """The module that runs a kind of program."""
    __import__(name)
    return sys.modules[name]


def provide(given: Given) -> None:
    vars(builtins).update(load_given(given))


def new_main(name: str) -> ModuleType:
    main = Module("__main__")
    main.__file__ = f"{_disk.ROOT}/{name}"
    sys.modules["__main__"] = main
    sys.argv = [name]
    return main


def run_main(name: str, source: str) -> dict[str, Any]:
    namespace = vars(new_main(name))
    # The frames under the program's own are not part of its allowance.
    sys.setrecursionlimit(1001)
    _imports.run_file(name, source, namespace)
    return namespace


def shut_down(has_finalisers: bool) -> None:
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    if has_finalisers:
        namespace = vars(sys.modules["__main__"])
        for name, value in list(namespace.items()):
            if not name.startswith("__") and not callable(value) and not isinstance(value, Module):
                namespace[name] = None


def start() -> None:
    streams = {
        "stdin": Input(_host.read_line),
        "stdout": Output(_host.write_output),
        "stderr": Output(_host.write_error),
        "excepthook": excepthook,
        "unraisablehook": unraisablehook,
    }
    for name, value in streams.items():
        setattr(sys, name, value)
        setattr(sys, f"__{name}__", value)
    # The standard library then takes the same ways, and needs the same stand-ins, on every computer.
    vars(sys).update(path=[_disk.ROOT], platform="linux")
    sys.meta_path.insert(1, _imports.Finder())
    vars(builtins).update(input=input, open=open, exit=exit, quit=exit, help=help)
    vars(_random).update(Random=Random)
    vars(_io).update(open=open, open_code=open, FileIO=type("FileIO", (_io._RawIOBase,), {}))
    use_the_runs_clock()


start()
