"""Who holds the objectives at a real table: it is as the players say."""

from collections.abc import Iterator, Mapping

from umpire.core.forms import Answers, Choice, Question
from umpire.core.names import find
from umpire.game.scenario import Scenario
from umpire.game.slips import Deed, Slip

Holders = Mapping[str, str]
"""The side that holds each objective, if one does."""


def holders_slip(scenario: Scenario, holders: Holders, text: str, rule: str) -> Slip:
    """The ruleset adds its action, from `holders_said`."""
    sides = tuple(Choice(side, side) for side in scenario.seats)

    def asked(name: str, objective: str) -> Question:
        holder = holders.get(objective, "")
        return Question(name, objective, choices=sides if holder else (Choice("", "Nobody"), *sides), usual=holder)

    questions = tuple(asked(*pair) for pair in _asked_as(scenario).items())
    return Slip("Who holds the objectives?", text, rule, questions=questions)


def holders_said(scenario: Scenario, answers: Answers) -> dict[str, str]:
    return {objective: answers[name] for name, objective in _asked_as(scenario).items() if answers.get(name)}


def handovers(scenario: Scenario, holders: Holders, deed: str) -> Iterator[Deed]:
    """A button for each side that could take each objective. It answers as that slip would."""
    for name, objective in _asked_as(scenario).items():
        holder = holders.get(objective)
        for side in (side for side in scenario.seats if side != holder):
            marks = (f"held by {holder or 'nobody'}",)
            yield Deed(objective, {"deed": deed, name: side}, f"give to {side}", marks, at_once=True)


def changed_hands(scenario: Scenario, holders: Holders, said: Holders) -> dict[str, str]:
    """Those of the objectives that the books give to somebody else."""
    names = [objective.name for objective in scenario.objectives]
    spelled = {find(name, names, "objective"): scenario.side_named(side) for name, side in said.items()}
    return {name: side for name, side in spelled.items() if holders.get(name) != side}


def _asked_as(scenario: Scenario) -> dict[str, str]:
    return {f"holder-{number}": objective.name for number, objective in enumerate(scenario.objectives)}
