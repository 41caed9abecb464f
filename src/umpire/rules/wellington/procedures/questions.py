"""The questions that the forms are made of. Each is asked only while it can matter."""

from collections.abc import Callable, Iterable, Mapping

from umpire.core.forms import NO, YES, Answers, Choice
from umpire.core.names import spelled
from umpire.rules.wellington.procedures.troops import TWO_HEXES
from umpire.rules.wellington.rules import Arm, Rules, UnitType

Asked = dict[str, object]

MORALES = range(5, 11)
USUAL_STRENGTH, USUAL_MORALE = 5, 8


def one(label: str, choices: Iterable[Choice], usual: object = "") -> Asked:
    return {"label": label, "kind": "one", "choices": tuple(choices), "usual": str(usual), "modifier": False}


def labelled(labels: Mapping[str, str]) -> tuple[Choice, ...]:
    return tuple(Choice(value, label) for value, label in labels.items())


def numbers(values: Iterable[int]) -> tuple[Choice, ...]:
    return labelled({str(value): str(value) for value in values})


def either(label: str, usual: str, other: str) -> Asked:
    """A flag that is seldom raised, as a question, so that it takes no room beside the dice."""
    return one(label, labelled({NO: usual, YES: other}), NO)


def plain(label: str) -> Asked:
    """With no note of what it does, which would take a set of odds for each answer."""
    return {"label": label, "modifier": False}


def if_answered(name: str, *values: str) -> Asked:
    """With one of the `values`, or with anything if none is named."""

    def adapts(answers: Answers) -> Asked | None:
        return {} if (answer := answers.get(name)) and (not values or spelled(answer, values)) else None

    return {"adapts": adapts}


def by_type(
    name: str, rules: Rules, changes: Callable[[UnitType], Asked | None], otherwise: Asked | None = None
) -> Asked:
    """Its `changes` for the type of unit that the question of that `name` has been given."""

    def adapts(answers: Answers) -> Asked | None:
        known = spelled(answers.get(name, ""), rules.unit_names)
        return changes(rules.unit(known)) if known else otherwise

    return {"adapts": adapts}


def type_of(label: str, rules: Rules, usual: str = "", *, but: Arm | None = None) -> Asked:
    choices = (Choice(name, name, group=unit.arm.capitalize()) for name, unit in rules.units.items() if unit.arm != but)
    return one(label, choices, usual if usual in rules.units else "")


def strength(label: str) -> Asked:
    return {"label": label, "usual": str(USUAL_STRENGTH)}


def morale(label: str, rules: Rules) -> Asked:
    """Each is beside the figure that the boxed game's counter has."""
    choices = (Choice(str(n), str(n), f"x-{n - rules.morale.bonus}-x" * (n >= rules.morale.bonus)) for n in MORALES)
    return one(label, choices, USUAL_MORALE)


def types_morale(kind: UnitType) -> Asked:
    return {"usual": str(kind.morale)}


def formations(kind: UnitType, usual: str, rules: Rules) -> Asked:
    """Any infantry is offered skirmish, since a scenario may make any battalion light."""
    if kind.arm != "infantry":
        line, column = ("Line", "Column") if kind.arm == "cavalry" else ("Deployed", "Limbered")
        return {"choices": labelled({"line": line, "column": column}), "usual": "line"}
    labels = {"line": "Line", "column": "Column", "square": "Square", "skirmish": "Skirmish"}
    labels |= {"extended-line": "2-hex line"}
    labels |= {"four-ranks": "4 ranks"} if kind.ranks == 2 and rules.options.four_ranks == "on" else {}
    labels |= {"mixte": "Mixte"} if kind.mixte and rules.options.ordre_mixte == "on" else {}
    return {"choices": labelled(labels), "usual": usual}


def markers(label: str, rules: Rules) -> Asked | None:
    return one(label, numbers(range(3)), 0) if rules.options.low_ammunition == "on" else None


def late(rules: Rules) -> Asked | None:
    turn = rules.ammunition.late_turn
    return either("Turn", "Earlier", f"{turn}+") if rules.options.low_ammunition == "on" else None


def half_seen(formation: str, rules: Rules) -> Asked | None:
    return (
        plain("One hex of two sees") | if_answered(formation, *TWO_HEXES) if rules.options.half_fire == "on" else None
    )
