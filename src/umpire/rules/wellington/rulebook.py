"""The numbers and the procedures. Nothing here needs a map."""

from pathlib import Path

from umpire.core.procedures import Procedure, Rulebook
from umpire.rules.wellington import fire
from umpire.rules.wellington.procedures import attacking, checking, firing, forms, shock_table
from umpire.rules.wellington.procedures.attackers import ShockInputs
from umpire.rules.wellington.procedures.shock_table import TableInputs
from umpire.rules.wellington.rules import Rules

RULEBOOK = Rulebook(
    name="wellington",
    title="Wellington's Victory on a d10",
    credit=(
        "Charles Sutherland's variant (The Kommandeur, AHIKS, December 2018) of SPI's 1976 game. "
        "The base rules and scenarios are our own."
    ),
    folder=Path(__file__).parent,
    model=Rules,
    place=3,
    procedures=(
        Procedure("fire", "Fire", firing.FireInputs, fire.OUTCOMES, firing.run, forms.fire_form),
        Procedure("morale", "Morale", checking.MoraleInputs, checking.OUTCOMES, checking.run, forms.morale_form),
        Procedure("shock", "Shock", ShockInputs, attacking.OUTCOMES, attacking.run, forms.shock_form),
        Procedure("shock-table", "Shock table", TableInputs, shock_table.OUTCOMES, shock_table.run, forms.table_form),
    ),
)
