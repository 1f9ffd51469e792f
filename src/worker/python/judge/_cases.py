"""What judging a function and judging a whole program have in common: trying cases, and choosing one to show."""

import random

import _host
import _values
from _show import size
from _trial import Answer, OutOfInput, Trial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SEED = 1
# Only this many cases are described to the runner ahead of time, to name one that never ends.
ANNOUNCED = 12
# A known mistake is recognised when it does the same as the answer on this many cases.
SAMPLE = 150


class Fault:
    """A `Finding` of protocol/verdict.rs, by its name and fields, with pictures of what was wanted and what came."""

    def __init__(self, kind: str, pictures: tuple[object, object] = (None, None), **details: object) -> None:
        self.kind, self.details = kind, details
        self.expected, self.actual = pictures

    def finding(self) -> object:
        return {self.kind: self.details} if self.details else self.kind


def crash(error: BaseException, pictures: tuple[object, object] = (None, None)) -> Fault:
    if isinstance(error, SystemExit):
        return Fault("Exited", pictures)
    return Fault("OutOfInput" if isinstance(error, OutOfInput) else "Raised", pictures)


class Judge:
    def __init__(self, rules: dict[str, Any], solution: Answer) -> None:
        self.rules, self.solution = rules, solution
        self.cases: list[Any] = list(rules.get("EXAMPLES", []))
        self.examples = len(self.cases)
        if "cases" in rules:
            self.cases += rules["cases"](random.Random(SEED))
        # The cases from here on may take a right answer too long.
        self.usual = len(self.cases)
        self.cases += rules.get("LARGE", [])

    def prepare(self, answer: Answer) -> Fault | None:
        """Gets an answer ready to be tried, or says why it cannot be."""
        return None

    def attempt(self, answer: Answer, case: Any) -> Trial:
        raise NotImplementedError

    def compare(self, case: Any, model: Trial, trial: Trial) -> Fault | None:
        raise NotImplementedError

    def describe(self, index: int) -> dict[str, Any]:
        raise NotImplementedError

    def signature(self, fault: Fault, trial: Trial) -> object:
        """Equal for two answers that go wrong alike."""
        if trial.error is None:
            return fault.kind, fault.actual
        # Many different slips give a TypeError. Other errors tend to quote the answer's own names or words.
        return fault.kind, type(trial.error).__name__, isinstance(trial.error, TypeError) and str(trial.error)

    def trial(self, answer: Answer, index: int) -> Trial:
        if answer.uses_random or self.solution.uses_random:
            random.seed(index)
        return self.attempt(answer, self.cases[index])

    def fault(self, answer: Answer, index: int) -> tuple[Fault | None, Trial]:
        _values.drained.clear()
        model = self.trial(self.solution, index)
        trial = self.trial(answer, index)
        return self.compare(self.cases[index], model, trial), trial

    def first_fault(self, answer: Answer, order: list[int]) -> tuple[int, Fault, Trial] | None:
        for done, index in enumerate(order):
            if done <= ANNOUNCED or done % (1 + len(order) // 1000) == 0:
                _host.progress(done, len(order))
            if done < ANNOUNCED:
                _host.trying(self.describe(index))
            fault, trial = self.fault(answer, index)
            if fault:
                return index, fault, trial
        return None

    def smaller_than(self, failing: int) -> list[int]:
        """The cases that are simpler than this one, simplest first."""
        sizes = []
        for index, case in enumerate(self.cases[: self.usual]):
            sizes.append((size(case), index))
            if index % SAMPLE == 0:
                _host.progress(0, 0)
        limit = size(self.cases[failing])
        return [index for measure, index in sorted(sizes) if measure < limit]

    def behaviour(self, answer: Answer, index: int) -> object:
        fault, trial = self.fault(answer, index)
        return fault and self.signature(fault, trial)

    def recognise(self, answer: Answer, mistakes: list[Answer], failing: int) -> int | None:
        """The known mistake that goes wrong on the same cases, in the same way."""
        spread = range(0, self.usual, 1 + self.usual // SAMPLE)
        sample = [failing, *range(min(ANNOUNCED, self.usual)), *spread]
        for number, mistake in enumerate(mistakes):
            if self.prepare(mistake) or self.prepare(answer):
                continue
            # A message about a missing `return` would mislead someone who wrote one.
            fault = self.fault(mistake, failing)[0]
            if fault and fault.details.get("reached_end") and not self.trial(answer, failing).reached_end:
                continue
            self.prepare(mistake)
            self.prepare(answer)
            for index in sample:
                _host.progress(0, 0)
                if self.behaviour(mistake, index) != self.behaviour(answer, index):
                    break
            else:
                return number
        return None
