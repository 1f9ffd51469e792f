"""Judges an answer by comparing what it does with what the model solution does."""

import _boot
import _compare
import _host
from _cases import Fault, Judge
from _functions import FunctionJudge, Sources
from _programs import ProgramJudge
from _trial import Answer, Trial, take_over

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    class Check(TypedDict):
        """`Check` of protocol/job.rs."""

        answer: str
        function: str | None
        task: str
        solution: str
        cases: str
        mistakes: list[str]
        skip: list[int]
        has_while: bool
        recursion: bool
        steps: int | None


def report(fault: Fault, error: BaseException | None = None, **details: object) -> None:
    """Each report replaces the last, so a case that never ends later on loses nothing."""
    uncomparable = next(iter(_compare.uncomparable), None)
    _host.verdict({"finding": fault.finding(), "uncomparable": uncomparable, **details}, error)


def load_rules(source: str, given: dict[str, Any]) -> tuple[dict[str, Any], str]:
    """The names that check.py defines, and the source of its `call` function."""
    rules = {"same": _compare.same, **given, "__name__": "check"}
    driver = ""
    for first, last, _, code in _host.statements("check.py", source, None, False):
        exec(code, rules)
        if "call" in rules and not driver:
            driver = "\n".join(source.split("\n")[first - 1 : last]) + "\n\n\n"
    return rules, driver


def check(job: Check, given: _boot.Given) -> None:
    take_over()
    provided = _boot.load_given(given)
    function = job["function"]
    try:
        answer = Answer("answer.py", job["answer"], function, provided, job["skip"])
    except SyntaxError as error:
        return report(Fault("Unreadable"), error)
    rules, driver = load_rules(job["cases"], provided)
    model = Answer("solution.py", job["solution"], function, provided, [])
    sources = Sources(job["task"], job["cases"], driver)
    judge = FunctionJudge(rules, model, function, sources) if function else ProgramJudge(rules, model)
    if problem := judge.prepare(answer):
        return report(problem, answer.load_error)
    definitions = answer.definitions()

    usual = list(range(judge.usual))
    # The first cases come round again, which shows up anything kept from one call to the next.
    found = judge.first_fault(answer, usual + usual[:3] * bool(function))
    if found is None and (job["recursion"] or job["steps"] is not None):
        from _method import breach

        metered = Answer("answer.py", job["answer"], function, provided, job["skip"], is_metered=True)
        if broken := breach(judge, metered, job["recursion"], job["steps"]):
            return report(broken[0], case=judge.describe(broken[1]), definitions=definitions)
    if found is None and judge.usual < len(judge.cases):
        # Without a `while`, an answer that does not get through these is slow and not stuck.
        if not job["has_while"]:
            report(Fault("CorrectButSlow", cases=judge.usual), case=judge.describe(0), definitions=definitions)
        found = judge.first_fault(answer, list(range(judge.usual, len(judge.cases))))
    if found is None:
        return report(Fault("Correct", cases=len(judge.cases)), case=judge.describe(0), definitions=definitions)
    mistakes = [
        Answer(f"mistake{number}.py", known, function, provided, []) for number, known in enumerate(job["mistakes"])
    ]
    return explain(judge, answer, definitions, found, mistakes)


def explain(
    judge: Judge, answer: Answer, definitions: str, found: tuple[int, Fault, Trial], mistakes: list[Answer]
) -> None:
    """Reports a fault, then looks for a better way to tell it."""

    def fail(index: int, fault: Fault, trial: Trial, **details: object) -> None:
        case = {**judge.describe(index), "expected": fault.expected, "actual": fault.actual}
        error = trial.error if fault.kind in ("Raised", "RaisedAnother") else None
        report(fault, error, case=case, definitions=definitions, **details)

    index, fault, _ = found
    fail(*found)
    judge.prepare(answer)
    is_reused = fault.kind == "Reused"
    keeps_state = isinstance(judge, FunctionJudge) and not is_reused and judge.fault(answer, index)[0] is None
    fail(*found, keeps_state=keeps_state)
    mistake = judge.recognise(answer, mistakes, index)
    fail(*found, keeps_state=keeps_state, mistake=mistake)
    # An example written for a driver reads better than any generated case.
    if not keeps_state and not is_reused and not ("call" in judge.rules and index < judge.examples):
        judge.prepare(answer)
        fail(*(judge.first_fault(answer, judge.smaller_than(index)) or found), mistake=mistake)
