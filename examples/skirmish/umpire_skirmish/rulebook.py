"""The numbers and the one procedure. This much gives odds, rulings, a form for a phone and a manual."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from umpire.core.charts import Row
from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.models import Model
from umpire.core.procedures import BaseRules, Procedure, Rulebook


class Band(Model):
    reach: Annotated[int, Field(ge=1)]
    needs: Annotated[int, Field(ge=1, le=6)]


class Options(Model):
    """Each `Literal` field here would be a switch on the new-game page."""


class Rules(BaseRules):
    """The files in `data` fill these in, and house rules may change them."""

    options: Options = Options()
    move: Annotated[int, Field(ge=1)]
    short: Band
    long: Band


class Shot(Model):
    range: Annotated[float, Field(ge=0, description="To the target.")]


def shoot(shot: Shot, rules: Rules, dice: Dice) -> str:
    """K2."""
    for name, band in ("Short range", rules.short), ("Long range", rules.long):
        if shot.range <= band.reach:
            return dice.roll_on(Row.of(name, "miss", (band.needs, "kill"), sides=6), what="To kill", rule="K2")
    raise Refused(f"A shot reaches only {rules.long.reach}.", "K2")


SHOOT = Procedure("shoot", "Shooting", Shot, ("miss", "kill"), shoot)
RULEBOOK = Rulebook("skirmish", "Skirmish", credit="", folder=Path(__file__).parent, model=Rules, procedures=(SHOOT,))
