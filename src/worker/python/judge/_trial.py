"""Loads an answer and tries it on one case, noting everything it does."""

import builtins
import sys

import _boot
import _host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# An answer that prints more pieces than this in one case is not compared beyond them.
MOST_PIECES = 20_000


class OutOfInput(BaseException):
    """Not an Exception, so that a loop which retries bad input does not catch it."""


class Trial:
    """What came of one case."""

    value: Any = None
    error: BaseException | None = None
    arguments: tuple[Any, ...] = ()
    # Whether the function ran past its last line, without a `return`.
    reached_end = False

    def __init__(self) -> None:
        self.pieces: list[tuple[str, bool]] = []

    def text(self, with_prompts: bool = False) -> str:
        return "".join(piece for piece, is_prompt in self.pieces if with_prompts or not is_prompt)


class Console(_boot.Stream):
    """Stands in for the keyboard and the screen."""

    def __init__(self) -> None:
        self.trial = Trial()
        self.typed: list[str] = []
        self.loading = False
        # Whether typed lines stand in the transcript, so that it shows what was printed before each.
        self.echoes = False

    def write(self, text: str, is_prompt: bool = False) -> int:
        if len(self.trial.pieces) < MOST_PIECES:
            self.trial.pieces.append((text, is_prompt))
        return len(text)

    def read_line(self) -> str | None:
        if self.loading:
            _host.skip_statement()
        if self.typed and self.echoes:
            self.write(f"\n> {self.typed[0]}\n")
        return self.typed.pop(0) + "\n" if self.typed else None

    def input(self, prompt: object = "") -> str:
        self.write(str(prompt), is_prompt=True)
        line = self.read_line()
        if line is None:
            raise OutOfInput
        return line[:-1]


console = Console()


def note_end() -> None:
    """`_host.statements` has the judged function call this after its last line."""
    function = sys._getframe(1)
    # Only the outermost call hands its result to the judge.
    if function.f_back and function.f_back.f_code.co_filename != function.f_code.co_filename:
        console.trial.reached_end = True


def take_over() -> None:
    vars(sys).update(stdout=console, stderr=_boot.Output(len), stdin=_boot.Input(console.read_line))
    vars(builtins).update(input=console.input, __reached_end__=note_end)


class Answer:
    """The student's code, the model solution or a known mistake."""

    def __init__(
        self,
        name: str,
        source: str,
        function: str | None,
        given: dict[str, Any],
        skip: list[int],
        is_metered: bool = False,
    ) -> None:
        self.name, self.source, self.given, self.skip = name, source, given, skip
        self.statements = _host.statements(name, source, function, is_metered)
        self.uses_random = "random" in source
        self.load_error: BaseException | None = None
        self.namespace: dict[str, Any] = {}
        self.left_out: list[tuple[int, int]] = []

    def load(self, function: str) -> None:
        """Runs the top level one statement at a time, so that a failing trial call costs nothing."""
        module = type(sys)("answer")
        sys.modules["answer"] = module
        self.namespace = vars(module)
        self.namespace.update({name: value for name, value in self.given.items() if name != function})
        self.left_out = []
        console.loading = True
        for first, last, kind, code in self.statements:
            # A trial call could leave state behind, and is not what is being judged.
            is_trial = kind == "action" and function in code.co_names
            console.trial = Trial()
            if first in self.skip or is_trial:
                self.left_out.append((first, last))
                continue
            _host.loading(first if self.name == "answer.py" else 0)
            try:
                exec(code, self.namespace)
            except BaseException as error:
                self.load_error = self.load_error or error
                self.left_out.append((first, last))
            if kind == "action" and console.trial.pieces:
                self.left_out.append((first, last))
        console.loading = False
        _host.loading(0)

    def definitions(self) -> str:
        lines = self.source.split("\n")
        for first, last in self.left_out:
            lines[first - 1 : last] = [""] * (last - first + 1)
        return "\n".join(lines).rstrip() + "\n"

    def call(self, function: str, case: tuple[Any, ...], driver: Callable[..., object] | None) -> Trial:
        console.trial = trial = Trial()
        console.typed = []
        trial.arguments = arguments = _host.clone(case)
        target = self.namespace[function]
        try:
            trial.value = driver(target, *arguments) if driver else target(*arguments)
        except BaseException as error:
            trial.error = error
        return trial

    def run(self, typed: list[str]) -> Trial:
        console.trial = trial = Trial()
        console.typed = list(typed)
        namespace = vars(_boot.new_main(self.name))
        namespace.update(self.given)
        try:
            for _, _, _, code in self.statements:
                exec(code, namespace)
        except SystemExit:
            pass
        except BaseException as error:
            trial.error = error
        return trial
