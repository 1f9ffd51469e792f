"""Judges how a right answer goes about it: whether it recurses, and how many steps it takes."""

import builtins
import sys

import _host
from _cases import Fault, Judge
from _trial import Answer


class OverBudget(BaseException):
    """Not an Exception, so that an answer does not catch it by accident."""


class Meter:
    """Hears from the code that judge/meter.rs puts into an answer."""

    def __init__(self) -> None:
        self.steps_left = float("inf")
        self.has_recursed = False

    def step(self) -> bool:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise OverBudget
        return True

    def entered(self) -> bool:
        called = sys._getframe(1)
        caller = called.f_back
        while caller and not self.has_recursed:
            self.has_recursed = caller.f_code is called.f_code
            caller = caller.f_back
        return True


def breach(judge: Judge, answer: Answer, recursion: bool, steps: int | None) -> tuple[Fault, int] | None:
    """The rule that a metered answer breaks, with a case that shows it."""
    meter = Meter()
    vars(builtins).update(__step__=meter.step, __entered__=meter.entered)
    judge.prepare(answer)
    meter.has_recursed = not recursion
    over = None
    for index in range(judge.usual if steps is None else len(judge.cases)):
        _host.progress(index, len(judge.cases))
        meter.steps_left = float("inf") if steps is None else steps
        judge.trial(answer, index)
        if meter.steps_left < 0 and over is None:
            over = index
        if meter.has_recursed and (steps is None or over is not None):
            break
    meter.steps_left = float("inf")
    if not meter.has_recursed:
        return Fault("NotRecursive"), 0
    return None if over is None else (Fault("OverBudget", steps=steps), over)
