"""What a phone at a real table is shown, in terms that hold no rule. One page draws these for every ruleset."""

from dataclasses import dataclass
from typing import Any

from umpire.core.forms import Answers, Question
from umpire.core.hex_plans import HexPlan
from umpire.core.outlook import Outlook


@dataclass(frozen=True, slots=True)
class Deed:
    """A button. It opens the slip that its `answers` name, or takes that slip's action `at_once`."""

    label: str
    answers: Answers
    note: str = ""
    marks: tuple[str, ...] = ()
    at_once: bool = False
    is_chosen: bool = False
    is_spent: bool = False


@dataclass(frozen=True, slots=True)
class Group:
    """Buttons or `lines` under a heading, with an `extra` button beside it. One that `is_due` is a reminder."""

    title: str
    deeds: tuple[Deed, ...] = ()
    note: str = ""
    rule: str = ""
    side: int | None = None
    extra: Deed | None = None
    is_due: bool = False
    is_folded: bool = False
    lines: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Slip:
    """One screen. Its `questions` lead to an `action`, which the button `verb` takes, or with none the first die.

    `settled` is what the books have filled in already, and `lacks` says why there is no action yet.
    An action with several targets has a `forecast` in words, in place of an `outlook`.
    The slip that a table rests on has a `closing` button, to end the phase. An action leads back to it,
    unless another slip is to open `then`. A `plan` comes before the questions, and groups `at_the_foot` after them."""

    title: str
    text: str = ""
    rule: str = ""
    settled: tuple[str, ...] = ()
    groups: tuple[Group, ...] = ()
    questions: tuple[Question, ...] = ()
    action: Any = None
    verb: str = ""
    lacks: str = ""
    outlook: Outlook | None = None
    forecast: tuple[str, ...] = ()
    closing: Deed | None = None
    then: Answers | None = None
    shows_the_map: bool = False
    at_the_foot: tuple[Group, ...] = ()
    plan: HexPlan | None = None


@dataclass(frozen=True, slots=True)
class Fate:
    """A unit's line in the battle report. A battery or an air point has no `id`."""

    side: str
    formation: str
    id: str
    name: str
    state: str
    kills: int = 0
    is_lost: bool = False
