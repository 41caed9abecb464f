"""A slip as its page needs it, whether it is a form on its own or part of a table game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from umpire.core.forms import Answers, Choice, Question, filled_in, listed
from umpire.core.names import spelled
from umpire.core.real_dice import Attempt
from umpire.game.slips import Slip

MOST_BUTTONS, MOST_LETTERS = 12, 95
"""One answer out of more choices than this, or longer ones, is picked from a list."""
MOST_FLAGS_IN_THE_TRAY = 8
SHORT_LABEL = 8


@dataclass(frozen=True)
class InHand:
    """`kept` goes into every address that leads on from here, before the `answers`."""

    path: str
    kept: Mapping[str, str]
    slip: Slip
    answers: Answers = field(default_factory=dict)
    attempt: Attempt[Any] = field(default_factory=Attempt)

    @property
    def dice(self) -> str:
        return ",".join(map(str, self.attempt.throws))

    @property
    def address(self) -> str:
        return self.link({**self.answers, **({"dice": self.dice} if self.dice else {})})

    @property
    def hidden(self) -> dict[str, str]:
        """What the form sends besides whatever is typed into it."""
        typed = {question.name for question in self.slip.questions if question.kind in ("number", "text")}
        picked = filled_in((question for question in self.slip.questions if question.kind == "several"), self.answers)
        return {name: value for name, value in {**self.kept, **picked}.items() if name not in typed}

    @property
    def has_text(self) -> bool:
        return any(question.kind == "text" for question in self.slip.questions)

    @property
    def waits_for_a_hex(self) -> bool:
        return bool(self.slip.plan) and (self.slip.action is None or bool(self.attempt.fault))

    def tap_on_the_plan(self, moment: str) -> str:
        """The hex goes on the end of it."""
        assert self.slip.plan
        answers = {**self.slip.plan.answers, **({"at": moment} if moment else {}), self.slip.plan.into: ""}
        return f"do {urlencode(answers)}"

    @property
    def flags(self) -> list[Question]:
        return [question for question in self.slip.questions if question.kind == "flag"]

    @property
    def flags_in_the_tray(self) -> list[Question]:
        """Beside the dice, where they cannot be missed, unless there are too many."""
        return self.flags if len(self.flags) <= MOST_FLAGS_IN_THE_TRAY else []

    def query(self, answers: Answers) -> str:
        return urlencode({**self.kept, **answers}, safe=",/")

    def link(self, answers: Answers) -> str:
        return f"{self.path}?{self.query(answers)}".removesuffix("?")

    def answer(self, question: Question) -> str:
        """As the form has it, and spelled as its choice is."""
        answer = filled_in([question], self.answers).get(question.name, "")
        values = [choice.value for choice in question.choices]
        return answer if answer in values or question.kind != "one" else spelled(answer, values) or answer

    def picked(self, question: Question) -> tuple[str, ...]:
        return listed(self.answer(question))

    def choices(self, question: Question) -> dict[str, list[Choice]]:
        """By group. An answer from a typed address, such as a range of 22, is shown as one more choice."""
        answer, groups = self.answer(question), dict[str, list[Choice]]()
        is_listed = question.kind != "one" or answer in ("", *(choice.value for choice in question.choices))
        for choice in (*question.choices, *([] if is_listed else [Choice(answer, answer)])):
            groups.setdefault(choice.group, []).append(choice)
        return groups

    def fits_a_line(self, question: Question) -> bool:
        """With its label beside its buttons, so that a form of many small questions stays short."""
        words = [*question.label.replace("'", " ").split(), *(choice.label for choice in question.choices)]
        return question.kind == "one" and len(question.choices) <= 3 and all(len(word) <= SHORT_LABEL for word in words)

    def is_long(self, question: Question) -> bool:
        is_wordy = len(question.choices) > MOST_BUTTONS or sum(len(c.label) for c in question.choices) > MOST_LETTERS
        return question.kind == "list" or (question.kind == "one" and is_wordy and not question.is_roomy)
