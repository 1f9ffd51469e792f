"""Judges an answer by comparing what it does with what the model solution does."""

import json
import random

import _boot
import _host
from _compare import (
    ROWS,
    as_source,
    first_difference,
    lines_of,
    picture,
    same,
    same_in_any_order,
    shares_rows,
    show,
    size,
)
from _trial import Answer, OutOfInput, Trial, take_over

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SEED = 1
# Only this many cases are described to the runner ahead of time, to name one that never ends.
ANNOUNCED = 12
# A known mistake is recognised when it does the same as the answer on this many cases.
SAMPLE = 150


class Fault:
    def __init__(self, kind: str, message: str, expected: object = None, actual: object = None) -> None:
        self.kind, self.message, self.expected, self.actual = kind, message, expected, actual


class Judge:
    """What judging a function and judging a whole program have in common."""

    def __init__(self, rules: dict[str, Any], solution: Answer) -> None:
        self.rules, self.solution = rules, solution
        self.cases: list[Any] = list(rules.get("EXAMPLES", []))
        if "cases" in rules:
            self.cases += rules["cases"](random.Random(SEED))

    def prepare(self, answer: Answer) -> str | None:
        """Gets an answer ready to be tried, or says why it cannot be."""
        return None

    def attempt(self, answer: Answer, case: Any) -> Trial:
        raise NotImplementedError

    def compare(self, case: Any, model: Trial, trial: Trial) -> Fault | None:
        raise NotImplementedError

    def describe(self, index: int) -> dict[str, Any]:
        raise NotImplementedError

    def trial(self, answer: Answer, index: int) -> Trial:
        if answer.uses_random or self.solution.uses_random:
            random.seed(index)
        return self.attempt(answer, self.cases[index])

    def fault(self, answer: Answer, index: int) -> tuple[Fault | None, Trial]:
        model = self.trial(self.solution, index)
        trial = self.trial(answer, index)
        return self.compare(self.cases[index], model, trial), trial

    def first_fault(self, answer: Answer, order: list[int]) -> tuple[int, Fault, Trial] | None:
        for done, index in enumerate(order):
            if done < ANNOUNCED:
                _host.trying(json.dumps(self.describe(index)))
            elif done == ANNOUNCED or done % (1 + len(order) // 200) == 0:
                _host.progress(done, len(order))
            fault, trial = self.fault(answer, index)
            if fault:
                return index, fault, trial
        return None

    def smaller_than(self, failing: int) -> list[int]:
        """The cases that are simpler than this one, simplest first."""
        sizes = []
        for index, case in enumerate(self.cases):
            sizes.append((size(case), index))
            if index % SAMPLE == 0:
                _host.progress(0, 0)
        return [index for measure, index in sorted(sizes) if measure < sizes[failing][0]]

    def behaviour(self, answer: Answer, index: int) -> tuple[str, str] | None:
        fault, trial = self.fault(answer, index)
        if fault is None:
            return None
        if fault.kind in ("printed", "changed"):
            return fault.kind, ""
        if fault.kind == "value" and self.rules.get("ANY_ORDER") and isinstance(trial.value, list | set | tuple):
            return fault.kind, repr(sorted(map(repr, trial.value)))
        return fault.kind, type(trial.error).__name__ if trial.error else repr(fault.actual)

    def recognise(self, answer: Answer, mistakes: list[Answer], failing: int) -> int | None:
        """The known mistake that goes wrong on the same cases, in the same way."""
        spread = range(0, len(self.cases), 1 + len(self.cases) // SAMPLE)
        sample = [failing, *range(min(ANNOUNCED, len(self.cases))), *spread]
        for number, mistake in enumerate(mistakes):
            if self.prepare(mistake) or self.prepare(answer):
                continue
            for index in sample:
                _host.progress(0, 0)
                if self.behaviour(mistake, index) != self.behaviour(answer, index):
                    break
            else:
                return number
        return None


def crash(subject: str, error: BaseException) -> Fault:
    if isinstance(error, SystemExit):
        return Fault("error", f"{subject} ended the whole program. A function hands back its result with `return`.")
    if isinstance(error, OutOfInput):
        return Fault("error", f"{subject} called `input()` when there was nothing more to type.")
    return Fault("error", f"{subject} stopped with an error: `{type(error).__name__}: {error}`")


class FunctionJudge(Judge):
    def __init__(self, rules: dict[str, Any], solution: Answer, function: str, driver_source: str) -> None:
        super().__init__(rules, solution)
        self.function, self.driver_source = function, driver_source
        self.earlier: list[Any] = []
        solution.load(function)
        if solution.load_error:
            raise solution.load_error
        named = rules.get("call") or solution.namespace[function]
        names = named.__code__.co_varnames[: named.__code__.co_argcount]
        self.parameters: tuple[str, ...] = names[1:] if "call" in rules else names
        if not self.cases or not all(isinstance(case, tuple) for case in self.cases):
            raise TypeError("check.py needs cases, and each must be a tuple of arguments")

    def prepare(self, answer: Answer) -> str | None:
        answer.load(self.function)
        self.earlier = []
        if callable(answer.namespace.get(self.function)):
            return None
        if self.function in answer.namespace:
            return f"`{self.function}` should be a function, but further down it is given another value."
        import difflib

        own = [
            name for name, value in answer.namespace.items() if callable(value) and value is not answer.given.get(name)
        ]
        close = [name for name in own if name.lower() == self.function.lower()] or difflib.get_close_matches(
            self.function, own
        )
        if close:
            return f"There is nothing called `{self.function}`, but there is `{close[0]}`. Check the spelling."
        return f"There is nothing called `{self.function}` yet. Define it at the left margin, with that exact name."

    def attempt(self, answer: Answer, case: Any) -> Trial:
        trial = answer.call(self.function, case, self.rules.get("call"))
        if self.rules.get("ANY_ORDER") and (
            hasattr(trial.value, "__next__") or type(trial.value).__name__ in ("range", "deque", "dict_keys")
        ):
            try:
                trial.value = list(trial.value)
            except Exception as error:
                trial.error = error
        return trial

    def written(self, case: tuple[Any, ...]) -> str:
        """The call, to stand between backticks in a sentence."""
        if "call" in self.rules and case:
            values = [f"{name} = {show(value)}" for name, value in zip(self.parameters, case, strict=False)]
            return f"{self.function}`, tested with `" + "` and `".join(values)
        return f"{self.function}({', '.join(map(show, case))})"

    def compare(self, case: Any, model: Trial, trial: Trial) -> Fault | None:
        fault = (
            self.compare_outcomes(case, model, trial)
            or self.compare_arguments(case, model, trial)
            or self.compare_sharing(model, trial)
        )
        if fault:
            fault.message = fault.message.replace("\0", f"`{self.written(case)}`" + "," * ("call" in self.rules))
        if fault and "call" in self.rules:
            # What is compared is the test's result, which the function may not itself return.
            for plain, tested in (
                ("`,:", "`:"),
                (" should return ", " should give "),
                ("yours returned", "yours gave"),
            ):
                fault.message = fault.message.replace(plain, tested)
        return fault

    def compare_outcomes(self, case: Any, model: Trial, trial: Trial) -> Fault | None:
        """In messages, a zero character stands for the call, which is costly to write."""
        error = trial.error
        if model.error:
            if not self.rules.get("RAISES"):
                raise model.error
            if error is None:
                return Fault(
                    "no-error",
                    f"\0 should raise an exception, but yours returned `{show(trial.value)}`.",
                    None,
                    picture(trial.value),
                )
            on_purpose = isinstance(error, Exception) and not isinstance(error, NameError | RecursionError)
            return None if on_purpose else crash("\0", error)
        if error:
            fault = crash("\0", error)
            fault.expected = picture(model.value)
            return fault
        if "accept" in self.rules:
            accepted = self.rules["accept"](model.value, trial.value, *case)
        else:
            accepted = (same_in_any_order if self.rules.get("ANY_ORDER") else same)(model.value, trial.value)
        if accepted is not True:
            pictures = picture(model.value), picture(trial.value)
            if (
                trial.value is None
                and lines_of(trial.text())
                and model.value is not None
                and str(model.value) in trial.text()
            ):
                return Fault(
                    "printed",
                    "\0 printed its result, but returned `None`. Use `return` to hand the result back.",
                    *pictures,
                )
            message = f"\0 should return `{show(model.value)}`, but yours returned `{show(trial.value)}`."
            if trial.value is None:
                message += " A function that ends without reaching a `return` gives `None`."
            return Fault("value", f"\0 returned `{show(trial.value)}`. {accepted}" if accepted else message, *pictures)
        if model.text() and (expected := lines_of(model.text())) != (actual := lines_of(trial.text())):
            return Fault(
                "output",
                "For \0: " + first_difference(expected, actual),
                {"Transcript": expected},
                {"Transcript": actual},
            )
        return None

    def compare_arguments(self, case: Any, model: Trial, trial: Trial) -> Fault | None:
        if same(model.arguments, trial.arguments) or "call" in self.rules:
            return None
        for name, before, expected, actual in zip(
            self.parameters, case, model.arguments, trial.arguments, strict=False
        ):
            if not same(expected, actual):
                if same(before, expected):
                    return Fault(
                        "changed",
                        f"\0 changed `{name}`, which it should leave as it was.",
                        picture(expected),
                        picture(actual),
                    )
                return Fault(
                    "argument",
                    f"After \0, `{name}` should be `{show(expected)}`, but it is `{show(actual)}`.",
                    picture(expected),
                    picture(actual),
                )
        return None

    def compare_sharing(self, model: Trial, trial: Trial) -> Fault | None:
        if not isinstance(trial.value, ROWS):
            return None
        if shares_rows(trial.value) and not shares_rows(model.value):
            return Fault(
                "shared",
                "\0 looks right, but its rows are one and the same list. Changing one row would change the others too.",
            )
        if self.rules.get("FRESH"):
            lists = set(_host.lists_in(trial.value))
            if lists.intersection(_host.lists_in(trial.arguments)):
                return Fault(
                    "borrowed",
                    "\0 looks right, but it shares a list with what it was given. Changing one would change the other too.",
                )
            if lists.intersection(_host.lists_in(self.earlier)):
                return Fault(
                    "kept",
                    "\0 handed back a list that an earlier call had handed back. Each call should build a new one.",
                )
            self.earlier = [*self.earlier[-2:], trial.value]
        return None

    def describe(self, index: int) -> dict[str, Any]:
        case = self.cases[index]
        names = [*self.parameters, *(f"argument_{number}" for number in range(len(self.parameters), len(case)))][
            : len(case)
        ]
        lines = [f"{name} = {as_source(value)}" for name, value in zip(names, case, strict=True)]
        if self.solution.uses_random:
            lines += ["import random", f"random.seed({index})"]
        call = (
            f"call({', '.join([self.function, *names])})"
            if "call" in self.rules
            else f"{self.function}({', '.join(names)})"
        )
        return {
            "call": self.written(case),
            "script": self.driver_source + "\n".join([*lines, f"returned = {call}", ""]),
            "typed": [],
            "seed": index,
            "arguments": [[name, picture(value)] for name, value in zip(names, case, strict=True)],
        }


class ProgramJudge(Judge):
    def __init__(self, rules: dict[str, Any], solution: Answer) -> None:
        super().__init__(rules, solution)
        self.cases = [[str(line) for line in case] for case in self.cases or [[]]]

    def attempt(self, answer: Answer, case: Any) -> Trial:
        return answer.run(case)

    def compare(self, case: Any, model: Trial, trial: Trial) -> Fault | None:
        if model.error:
            raise model.error
        expected, actual = lines_of(model.text()), lines_of(trial.text())
        transcripts = {"Transcript": expected}, {"Transcript": actual}
        typed = (
            f"With {', '.join(f'`{show(line)}`' for line in case[:12])}{' …' * (len(case) > 12)} typed in: "
            if case
            else ""
        )
        if trial.error:
            return Fault("error", typed + crash("Your program", trial.error).message, *transcripts)
        # A prompt may be worded freely, or printed just before `input()`.
        if expected == actual or model.text(with_prompts=True).split() == trial.text().split() and case:
            return None
        return Fault("output", typed + first_difference(expected, actual), *transcripts)

    def describe(self, index: int) -> dict[str, Any]:
        return {"call": "", "script": "", "typed": self.cases[index], "seed": index, "arguments": []}


def report(judgement: str, message: str, error: BaseException | None = None, **details: object) -> None:
    _host.verdict(json.dumps({"judgement": judgement, "message": message, **details}), error)


def load_rules(source: str, given: dict[str, Any]) -> tuple[dict[str, Any], str]:
    """The names that check.py defines, and the source of its `call` function."""
    rules = {**given, "__name__": "check"}
    driver = ""
    for first, last, _, code in _host.statements("check.py", source):
        exec(code, rules)
        if "call" in rules and not driver:
            driver = "\n".join(source.split("\n")[first - 1 : last]) + "\n\n\n"
    return rules, driver


def check(
    source: str,
    function: str | None,
    solution: str,
    cases: str,
    given: _boot.Given,
    mistakes: list[str],
    skip: list[int],
) -> None:
    take_over()
    provided = _boot.load_given(given)
    try:
        answer = Answer("answer.py", source, provided, skip)
    except SyntaxError as error:
        return report("failed", f"Python cannot read your code yet: `{error.args[0]}`", error)
    rules, driver = load_rules(cases, provided)
    model = Answer("solution.py", solution, provided, [])
    judge = FunctionJudge(rules, model, function, driver) if function else ProgramJudge(rules, model)
    if problem := judge.prepare(answer):
        return report("failed", problem, answer.load_error)
    definitions = answer.definitions()

    order = list(range(len(judge.cases)))
    # The first cases come round again, which shows up anything kept from one call to the next.
    found = judge.first_fault(answer, order + order[:3] * bool(function))
    if found is None:
        count = len(order)
        message = f"Correct on all {count:,} cases." if count > 1 else "Correct."
        return report("passed", message, case=judge.describe(0), definitions=definitions)

    def fail(index: int, fault: Fault, trial: Trial, mistake: int | None = None) -> None:
        case = {**judge.describe(index), "expected": fault.expected, "actual": fault.actual}
        error = trial.error if fault.kind == "error" and isinstance(trial.error, Exception) else None
        report("failed", fault.message, error, case=case, mistake=mistake, definitions=definitions)

    # Each report replaces the last, so a case that never ends later on loses nothing.
    fail(*found)
    judge.prepare(answer)
    is_kept = found[1].kind == "kept"
    if function and not is_kept and judge.fault(answer, found[0])[0] is None:
        found[1].message += " It is right when called first, so something is kept from one call to the next."
        is_kept = True
    fail(*found)
    mistake = judge.recognise(answer, [Answer("mistake.py", known, provided, []) for known in mistakes], found[0])
    fail(*found, mistake=mistake)
    # An example written for a driver reads better than any generated case.
    if not is_kept and not ("call" in rules and found[0] < len(rules.get("EXAMPLES", []))):
        judge.prepare(answer)
        fail(*(judge.first_fault(answer, judge.smaller_than(found[0])) or found), mistake=mistake)
    return None
