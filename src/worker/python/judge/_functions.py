"""Judges a function by what it returns, raises and prints, and by how it leaves its arguments."""

import _host
from _cases import SEED, Fault, Judge, crash
from _compare import is_collection, members, repeats, same, same_in_any_order
from _show import as_source, lines_of, picture, show
from _trial import Answer, Trial
from _values import drain, family

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Sources:
    """The texts of an exercise that the judge quotes or reads."""

    def __init__(self, task: str, rules: str, driver: str) -> None:
        self.task, self.rules, self.driver = task, rules, driver


class FunctionJudge(Judge):
    def __init__(self, rules: dict[str, Any], solution: Answer, function: str, sources: Sources) -> None:
        super().__init__(rules, solution)
        self.function, self.sources = function, sources
        self.task_words = set("".join(c if c.isalnum() or c == "_" else " " for c in sources.task).split())
        self.earlier: list[Any] = []
        solution.load(function)
        if solution.load_error:
            raise solution.load_error
        named = rules.get("call") or solution.namespace[function]
        named = getattr(named, "__wrapped__", named)
        is_class = isinstance(named, type)
        code = getattr(named.__init__ if is_class else named, "__code__", None)
        names = code.co_varnames[: code.co_argcount] if code else ()
        self.parameters: tuple[str, ...] = names[1:] if "call" in rules or is_class else names
        if not self.cases or not all(isinstance(case, tuple) for case in self.cases):
            raise TypeError("check.py needs cases, and each must be a tuple of arguments")
        for name in rules.get("ARGUMENTS", {}):
            if name not in self.parameters:
                raise TypeError(f"ARGUMENTS names {name!r}, which is not a parameter")

    def prepare(self, answer: Answer) -> Fault | None:
        answer.load(self.function)
        self.earlier = []
        if callable(answer.namespace.get(self.function)):
            return None
        if self.function in answer.namespace:
            return Fault("Overwritten", function=self.function)
        import difflib

        own = [
            name for name, value in answer.namespace.items() if callable(value) and value is not answer.given.get(name)
        ]
        close = [name for name in own if name.lower() == self.function.lower()]
        close += difflib.get_close_matches(self.function, own)
        return Fault("Undefined", function=self.function, near=close[0] if close else None)

    def attempt(self, answer: Answer, case: Any) -> Trial:
        trial = answer.call(self.function, case, self.rules.get("call"))
        if _host.is_plain(trial.value):
            return trial
        # A generator does its work only now.
        try:
            if self.rules.get("ANY_ORDER") and is_collection(trial.value):
                if family(trial.value) not in ("list", "tuple", "dict") and not isinstance(trial.value, set):
                    trial.value = members(trial.value)
            elif family(trial.value) == "iterator" and "accept" not in self.rules:
                drain(trial.value)
        except BaseException as error:
            trial.error = error
        return trial

    def signature(self, fault: Fault, trial: Trial) -> object:
        if fault.kind in ("PrintedInstead", "Changed"):
            return fault.kind
        if self.rules.get("ANY_ORDER") and not trial.error and isinstance(trial.value, list | set | tuple):
            return fault.kind, sorted(map(show, trial.value))
        return super().signature(fault, trial)

    def compare(self, case: Any, model: Trial, trial: Trial) -> Fault | None:
        if model.error:
            return self.compare_errors(model.error, trial) or self.compare_arguments(case, model, trial)
        if trial.error:
            return crash(trial.error, (picture(model.value), None))
        return (
            self.compare_results(case, model, trial)
            or compare_output(model, trial)
            or self.compare_arguments(case, model, trial)
            or self.compare_sharing(model, trial)
        )

    def wanted_error(self, error: BaseException) -> str | None:
        """The name of the type that is needed where the solution raises `error`, if any is."""
        rule = self.rules.get("RAISES")
        is_general = bool(rule) and not isinstance(rule, type | tuple)
        if is_general:
            named = self.task_words - {"Exception", "BaseException", "object"}
        else:
            named = {kind.__name__ for kind in (rule if isinstance(rule, tuple) else [rule]) if kind}
        wanted = next((kind.__name__ for kind in type(error).__mro__ if kind.__name__ in named), None)
        if wanted is None and not is_general:
            raise error
        return None if wanted == "Exception" else wanted

    def compare_errors(self, expected: BaseException, trial: Trial) -> Fault | None:
        wanted = self.wanted_error(expected)
        error = trial.error
        if error is None:
            return Fault("DidNotRaise", (None, picture(trial.value)), wanted=wanted, actual=show(trial.value))
        if not isinstance(error, Exception):
            return crash(error)
        # The answer's own classes are not the solution's, so they go by name.
        ancestors = [kind.__name__ for kind in type(error).__mro__]
        origin = _host.origin(error)
        if wanted:
            is_right = wanted in ancestors and origin != "faulty-raise"
        else:
            is_like_the_models = type(expected) is not Exception and type(expected).__name__ in ancestors
            is_right = origin == "raise" or origin == "operation" and is_like_the_models
        return None if is_right else Fault("RaisedAnother", wanted=wanted)

    def compare_results(self, case: Any, model: Trial, trial: Trial) -> Fault | None:
        if "accept" in self.rules:
            accepted = ask(self.rules["accept"], model.value, trial.value, case)
        else:
            accepted = (same_in_any_order if self.rules.get("ANY_ORDER") else same)(model.value, trial.value)
        if accepted is True:
            return None
        pictures = picture(model.value), picture(trial.value)
        if trial.value is None and model.value is not None and lines_of(trial.text()):
            if str(model.value) in trial.text():
                return Fault("PrintedInstead", pictures)
        if accepted:
            return Fault("Refused", pictures, argument=None, actual=show(trial.value), reason=str(accepted))
        reached_end = trial.value is None and trial.reached_end
        return Fault(
            "WrongValue", pictures, expected=show(model.value), actual=show(trial.value), reached_end=reached_end
        )

    def compare_arguments(self, case: Any, model: Trial, trial: Trial) -> Fault | None:
        if "call" in self.rules:
            return None
        tests = self.rules.get("ARGUMENTS", {})
        if not tests and same(model.arguments, trial.arguments) and not repeats(trial.arguments):
            return None
        for name, before, expected, actual in zip(
            self.names(case), case, model.arguments, trial.arguments, strict=True
        ):
            accepted = ask(tests[name], expected, actual, case) if name in tests else same(expected, actual)
            if accepted is True and repeats(actual) <= repeats(expected):
                continue
            pictures = picture(expected), picture(actual)
            if accepted is True:
                return Fault("Shared", argument=name)
            if accepted:
                return Fault("Refused", pictures, argument=name, actual=show(actual), reason=str(accepted))
            if same(before, expected):
                return Fault("Changed", pictures, argument=name)
            return Fault("WrongArgument", pictures, argument=name, expected=show(expected), actual=show(actual))
        return None

    def compare_sharing(self, model: Trial, trial: Trial) -> Fault | None:
        if repeats(trial.value) and not repeats(model.value):
            return Fault("Shared", argument=None)
        if self.rules.get("FRESH"):
            containers = set(_host.containers_in(trial.value))
            if containers.intersection(_host.containers_in(trial.arguments)):
                return Fault("Borrowed")
            if containers.intersection(_host.containers_in(tuple(self.earlier))):
                return Fault("Reused")
            self.earlier = [*self.earlier[-2:], trial.value]
        return None

    def names(self, case: tuple[Any, ...]) -> list[str]:
        unnamed = (f"argument_{number}" for number in range(len(self.parameters), len(case)))
        return [*self.parameters[: len(case)], *unnamed]

    def describe(self, index: int) -> dict[str, Any]:
        case = self.cases[index]
        named = list(zip(self.names(case), case, strict=True))
        subject: dict[str, object] = {"Call": f"{self.function}({', '.join(map(show, case))})"}
        if "call" in self.rules:
            values = [f"{name} = {show(value)}" for name, value in named]
            subject = {"Test": {"function": self.function, "values": values}}
        return {
            "subject": subject,
            "script": self.script(index),
            "typed": [],
            "seed": index,
            "arguments": [[name, picture(value)] for name, value in named],
        }

    def script(self, index: int) -> str:
        case = self.cases[index]
        names = self.names(case)
        if _host.is_plain(case):
            opening = self.sources.driver
            lines = [f"{name} = {as_source(value)}" for name, value in zip(names, case, strict=True)]
        else:
            # An object cannot be written out, so it is made as check.py made it.
            opening = self.sources.rules + "\n"
            lines = [f"[{', '.join(names)}] = {self.origin_of(index)}"]
        if self.solution.uses_random:
            lines += ["import random", f"random.seed({index})"]
        callee, first = ("call", [self.function]) if "call" in self.rules else (self.function, [])
        return opening + "\n".join([*lines, f"returned = {callee}({', '.join([*first, *names])})", ""])

    def origin_of(self, index: int) -> str:
        if index < self.examples:
            return f"list(EXAMPLES)[{index}]"
        if index >= self.usual:
            return f"list(LARGE)[{index - self.usual}]"
        return f"list(cases(__import__('random').Random({SEED})))[{index - self.examples}]"


def ask(test: Callable[..., object], expected: Any, actual: Any, case: tuple[Any, ...]) -> object:
    """What a test in check.py says. If it cannot cope with the answer's value, that value is wrong."""
    try:
        return test(expected, actual, *case)
    except Exception:
        # An error that the solution's own value causes too is the exercise's fault.
        test(expected, expected, *case)
        return False


def compare_output(model: Trial, trial: Trial) -> Fault | None:
    if model.text() and (expected := lines_of(model.text())) != (actual := lines_of(trial.text())):
        return Fault("WrongOutput", ({"Transcript": expected}, {"Transcript": actual}))
    return None
