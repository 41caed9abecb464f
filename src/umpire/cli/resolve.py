"""`umpire resolve`."""

import re
from typing import Annotated

import typer

from umpire.cli.arguments import AsJson, HouseRulesFile, Inputs, Options, ProcedureName, inputs_for, pairs, print_json
from umpire.core.errors import UmpireError
from umpire.core.house_rules import rules_under
from umpire.core.names import quote
from umpire.core.procedures import find_procedure

Faces = Annotated[
    list[str] | None, typer.Option(metavar="10,8", help="Your own dice, in the order rolled. 0 on a d10 is 10.")
]


def resolve(
    procedure: ProcedureName,
    inputs: Inputs = None,
    dice: Faces = None,
    option: Options = None,
    house_rules: HouseRulesFile = None,
    as_json: AsJson = False,
) -> None:
    """Roll a procedure, or rule on your own dice, step by step."""
    found, rulebook = find_procedure(procedure)
    rules = rules_under(rulebook, house_rules, pairs(option))
    with inputs_for(procedure, inputs, found.described()) as given:
        ruling = found.resolve(given, rules, None if dice is None else _faces(",".join(dice)))
    if as_json:
        print_json({"outcome": ruling.outcome, "steps": [step.as_json() for step in ruling.steps]})
        return
    for step in ruling.steps:
        print(f"{step} ({step.rule})" + (f"\n    {step.row}" if step.row else ""))
    print(f"Outcome: {ruling.outcome}")


def _faces(typed: str) -> list[int]:
    words = typed.replace(",", " ").split()
    if wrong := next((word for word in words if not re.fullmatch("[0-9]{1,4}", word)), None):
        raise UmpireError(f"{quote(wrong)} is not the face of a die. Write the dice as in --dice 10,8.")
    return [int(word) for word in words]
