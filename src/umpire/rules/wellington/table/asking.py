"""What the table's forms share: questions on how a stack stands, filled in from the books."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, cast, get_args

from umpire.core.dice import Seeded
from umpire.core.errors import Refused
from umpire.core.forms import Answers, Choice, Question, choices, filled_in, in_words, with_effects
from umpire.core.names import find, quote
from umpire.core.outlook import Outlook
from umpire.game.slips import Group, Slip
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.rules import Terrain
from umpire.rules.wellington.table import forces, stacks, words
from umpire.rules.wellington.table.actions import Footing, Stance
from umpire.rules.wellington.table.books import Books, Tabletop

TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
BACK = "unit", "target", "reason"
"""The answers that lead back to a form."""


def footing_asked(books: Books, units: Sequence[Unit], who: str, label: str) -> Iterator[Question]:
    """`who` starts the name of each answer."""
    stances = (Choice(each, stacks.STANCE_NAMES[each].capitalize()) for each in stacks.stances_of(books, units))
    yield Question(f"{who}-formation", f"{label} formation", "one", tuple(stances), stacks.usual_stance(books, units))
    yield Question(f"{who}-terrain", f"{label} terrain", "one", choices(TERRAINS), books.terrain_of(units[0]))


def footing_of(books: Books, unit: Unit, who: str) -> list[Question]:
    return list(footing_asked(books, stacks.headed_by(books, unit), who, f"{in_words(who)}'s"))


def footing_said(given: Answers, who: str) -> Footing:
    formation, terrain = given.get(f"{who}-formation"), given.get(f"{who}-terrain")
    return Footing(
        cast(Stance, find(formation, stacks.STANCE_NAMES, "formation")) if formation else None,
        cast(Terrain, find(terrain, TERRAINS, "terrain")) if terrain else None,
    )


def number_said(given: Answers, name: str) -> int:
    if not ((typed := given.get(name, "0")).isascii() and typed.isdigit() and len(typed) < 3):
        raise Refused(f"The {name} should be a small whole number, not {quote(typed)}.")
    return int(typed)


def plain_flag(name: str, label: str, *, usual: bool = False) -> Question:
    """One that is not labelled with its effect."""
    return Question(name, label, "flag", usual=str(usual).lower())


def unit_choices(books: Books, units: Iterable[Unit]) -> tuple[Choice, ...]:
    return tuple(Choice(unit.id, str(unit), f"{books.strength(unit)} SP", unit.brigade.name) for unit in units)


def form(title: str, books: Books, units: Sequence[Unit], answers: Answers, questions: Iterable[Question]) -> Slip:
    """It starts with what the books have filled in, and ends with a button for each one's stack."""
    back = {name: answers[name] for name in BACK if name in answers} | {"for": answers["deed"]}
    deeds = tuple(forces.chip(books, unit, forces.opening_answers(books, unit) | back) for unit in units)
    settled, foot = tuple(words.in_brief(books, unit) for unit in units), Group("Change a stack or its leaders", deeds)
    return Slip(title, settled=settled, questions=tuple(questions), at_the_foot=(foot,))


def rehearsal(books: Books) -> Tabletop:
    """For setting the stacks out as a form says, before any die."""
    return Tabletop(books, Seeded(""))


def weighed(
    slip: Slip, answers: Answers, action: Callable[[Answers], Any], odds: Callable[[Any], Outlook | None]
) -> Slip:
    """With its action and its odds, or else with why the rules forbid it."""
    given = filled_in(slip.questions, answers)
    try:
        outlook = odds(action(given))
    except Refused as refusal:
        return replace(slip, lacks=str(refusal))
    if not outlook:
        return replace(slip, action=action(given))
    questions = with_effects(slip.questions, given, lambda other: odds(action(other)) or outlook)
    return replace(slip, outlook=outlook, action=action(given), questions=questions)
