"""Judges a whole program by what it prints."""

from _cases import Fault, Judge, crash
from _show import lines_of
from _trial import Answer, Trial, console

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class ProgramJudge(Judge):
    def __init__(self, rules: dict[str, Any], solution: Answer) -> None:
        super().__init__(rules, solution)
        self.cases = [[str(line) for line in case] for case in self.cases or [[]]]
        self.usual = self.usual or 1
        console.echoes = bool(rules.get("IN_TURN"))

    def attempt(self, answer: Answer, case: Any) -> Trial:
        return answer.run(case)

    def compare(self, case: Any, model: Trial, trial: Trial) -> Fault | None:
        if model.error:
            raise model.error
        expected, actual = lines_of(model.text()), lines_of(trial.text())
        transcripts = {"Transcript": expected}, {"Transcript": actual}
        if trial.error:
            return crash(trial.error, transcripts)
        # A prompt may be worded freely, or printed just before `input()`.
        if expected == actual or model.text(with_prompts=True).split() == trial.text().split() and case:
            return None
        return Fault("WrongOutput", transcripts)

    def describe(self, index: int) -> dict[str, Any]:
        return {"subject": "Program", "script": "", "typed": self.cases[index], "seed": index, "arguments": []}
