"""The special rules that need no game: Salamaua's raid and activation, and the Primosole Bridge group."""

from typing import Literal, get_args

from pydantic import Field

from umpire.core.charts import those_that_count
from umpire.core.dice import Dice
from umpire.core.models import Model
from umpire.core.names import counted
from umpire.core.procedures import Procedure, Wording
from umpire.rules.asl import raids
from umpire.rules.asl.rules import Garrison, RaidResult, Rules

VERDICTS = "may-buy", "over-the-date-limit", "over-the-campaign-limit", "too-few-points"


class RaidInputs(Model):
    modifier: int = Field(0, ge=-10, le=10, description="That of one leader or hero.")
    cx: bool = Field(False, description="The attackers are CX.")


def _raid(inputs: RaidInputs, rules: Rules, dice: Dice) -> str:
    return raids.raid(those_that_count({"modifier": inputs.modifier, "CX": rules.raid.cx * inputs.cx}), rules, dice)


class PrimosoleInputs(Model):
    groups: int = Field(1, ge=1, le=20, description="V2 groups to buy now.")
    this_date: int = Field(0, ge=0, le=20, description="Those already bought on this campaign date.")
    earlier: int = Field(0, ge=0, le=20, description="Those bought on earlier dates of this campaign: I, II or III.")
    points: int | None = Field(None, ge=0, le=500, description="The purchase points left, if they should be checked.")
    strength: Literal["full", "depleted"] = Field("full", description="As you rolled it.")


def _primosole(inputs: PrimosoleInputs, rules: Rules, dice: Dice) -> str:
    """S2."""
    chart, today = rules.primosole, inputs.this_date + inputs.groups
    cost, cars = chart.cost * inputs.groups, getattr(chart, inputs.strength) * inputs.groups
    limits = (
        ("On this date", today, chart.most_a_date),
        ("In this campaign", today + inputs.earlier, chart.most_a_campaign),
        *([] if inputs.points is None else [("Purchase points", cost, inputs.points)]),
    )
    dice.note(f"{cars} AS42aa for {counted(cost, 'point')}", what=f"Group V2, {inputs.strength}", rule="S2")
    for what, asked, most in limits:
        dice.note(f"{asked} of {most}{', which is too many' * (asked > most)}", what=what, rule="S2")
    return next((verdict for verdict, (_, n, most) in zip(VERDICTS[1:], limits, strict=False) if n > most), VERDICTS[0])


def _primosole_wording(rules: Rules) -> Wording:
    return {
        "groups": {"label": "V2 groups to buy"},
        "this-date": {"label": "Already bought on this date"},
        "earlier": {"label": "Bought earlier in this campaign"},
        "points": {"label": "Purchase points left"},
        "strength": {"modifier": False},
    }


RAID = Procedure(
    "raid",
    "Raid",
    RaidInputs,
    get_args(RaidResult),
    _raid,
    lambda rules: {"modifier": {"label": "One leader or hero"}, "cx": {"label": "CX"}},
)
ACTIVATION = Procedure[Model, Rules](
    "activation", "Activation", Model, get_args(Garrison), lambda _, rules, dice: raids.activation(rules, dice)
)
PRIMOSOLE = Procedure("primosole", "Primosole group", PrimosoleInputs, VERDICTS, _primosole, _primosole_wording)
