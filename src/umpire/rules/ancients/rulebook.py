"""The procedures as users call them: typed inputs in, an outcome out. Nothing here needs a table."""

import math
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import Field

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.forms import Choice
from umpire.core.models import Model, Name
from umpire.core.names import counted
from umpire.core.procedures import Procedure, Rulebook, Wording
from umpire.rules.ancients import command, melee, shooting
from umpire.rules.ancients.hits import Strength
from umpire.rules.ancients.melee import Bout, Fighter, Holder
from umpire.rules.ancients.rules import STANDS, Rank, Rules
from umpire.rules.ancients.shooting import Shelter, Volley

LOSSES = "no-loss", *(f"lose-{stands}" for stands in range(1, STANDS + 1))
SPANS_OFFERED = 6


class CommandInputs(Model):
    commander: Rank = Field("general", description="Who gives the order.")
    distance: int = Field(0, ge=0, le=600, description="From him to the farthest unit, in whole inches.")
    earlier: int = Field(0, ge=0, le=20, description="Orders that the brigade has already had this turn.")


def _command(inputs: CommandInputs, rules: Rules, dice: Dice) -> str:
    if inputs.earlier >= rules.command.most_orders:
        raise Refused(f"A unit takes no more than {rules.command.most_orders} orders in a turn.", "A3")
    return command.command_roll(command.Order(inputs.commander, inputs.distance, inputs.earlier), rules, dice)


def _stands(whose: str) -> Any:
    return Field(STANDS, ge=1, le=STANDS, description=f"The {whose}'s stands.")


def _loose_hits(whose: str) -> Any:
    return Field(0, ge=0, le=19, description=f"Hits on the {whose} this turn that have not cost it a stand.")


class ShootingInputs(Model):
    shooter: Name = Field(description="The type of unit that shoots.")
    target: Name = Field(description="The type of unit that is shot at.")
    stands: int = _stands("shooter")
    shelter: Shelter = Field("open", description="Where the target is.")
    column: bool = Field(False, description="The shooter is in column.")
    loose_hits: int = _loose_hits("target")


def _shooting(inputs: ShootingInputs, rules: Rules, dice: Dice) -> str:
    if not (shooter := rules.unit(inputs.shooter)).shoots:
        raise Refused(f"{rules.unit_name(inputs.shooter)} cannot shoot.", "A12")
    volley = Volley(shooter, inputs.stands, rules.unit(inputs.target), inputs.shelter, inputs.column)
    return stands_lost(volley, _strength(STANDS, inputs.loose_hits, rules), rules, dice)


def stands_lost(volley: Volley, target: Strength, rules: Rules, dice: Dice) -> str:
    """One of `LOSSES`."""
    return LOSSES[target.stands - target.after(shooting.shoot(volley, rules, dice), rules).stands]


def _strength(stands: int, loose_hits: int, rules: Rules) -> Strength:
    if loose_hits >= rules.losses.hits:
        raise Refused(f"{rules.losses.hits} hits remove a stand, so fewer than that are loose.", "A16")
    return Strength(stands, loose_hits)


def _number(description: str) -> Any:
    return Field(0, ge=0, le=6, description=description)


class MeleeInputs(Model):
    attacker: Name = Field(description="The type of unit that charged.")
    defender: Name = Field(description="The type of unit that it charged.")
    attacker_stands: int = _stands("attacker")
    defender_stands: int = _stands("defender")
    flank: bool = Field(False, description="The defender is struck in the flank or rear.")
    hill: Holder = Field("nobody", description="Who is uphill.")
    bank: Holder = Field("nobody", description="Who is on the bank, against a unit coming out of the water.")
    shelter: Shelter = Field("open", description="Where the defender is. Woods and towns are cover.")
    locked: bool = Field(False, description="They were locked in an earlier turn, so nobody is charging.")
    attacker_support: int = _number("Formed friends beside or behind the attacker.")
    defender_support: int = _number("Formed friends beside or behind the defender.")
    attacker_rough: bool = Field(False, description="The attacker is in woods, a town, a marsh or a fort.")
    defender_rough: bool = Field(False, description="The defender is in a marsh. Any shelter is rough too.")
    attacker_column: bool = Field(False, description="The attacker is in column.")
    defender_column: bool = Field(False, description="The defender is in column.")
    earlier: int = _number("Bouts that the defender has already fought in this phase.")
    attacker_loose_hits: int = _loose_hits("attacker")
    defender_loose_hits: int = _loose_hits("defender")

    def bout(self, rules: Rules) -> Bout:
        if rules.unit(self.attacker).artillery:
            raise Refused(f"{rules.unit_name(self.attacker)} cannot charge.", "A11")
        ours = self.attacker_column, self.attacker_rough, self.attacker_support
        theirs = self.defender_column, self.defender_rough or self.shelter != "open", self.defender_support
        attacker = Fighter(
            rules.unit(self.attacker), _strength(self.attacker_stands, self.attacker_loose_hits, rules), *ours
        )
        defender = Fighter(
            rules.unit(self.defender),
            _strength(self.defender_stands, self.defender_loose_hits, rules),
            *theirs,
            self.earlier,
        )
        return Bout(attacker, defender, not self.locked, self.flank, self.hill, self.bank, self.shelter)


def _melee(inputs: MeleeInputs, rules: Rules, dice: Dice) -> str:
    bout = inputs.bout(rules)
    clash = melee.melee(bout, rules, dice)
    dice.note(_cost(bout.attacker.strength, clash.attacker), what="The attacker", rule="A16")
    dice.note(_cost(bout.defender.strength, clash.defender), what="The defender", rule="A16")
    return clash.outcome


def _cost(before: Strength, after: Strength) -> str:
    if not after.stands:
        return "is destroyed"
    lost = counted(before.stands - after.stands, "stand") if after.stands < before.stands else "no stand"
    return f"loses {lost}" + (f", and has {counted(after.loose_hits, 'loose hit')}" if after.loose_hits else "")


def _one_of(names: list[str]) -> dict[str, object]:
    return {"kind": "one", "choices": tuple(Choice(name, name) for name in names), "usual": "".join(names[:1])}


def _count(label: str, numbers: Iterable[int], *, modifier: bool = False) -> dict[str, object]:
    """A button for each number, which is quicker than stepping to it."""
    return {
        "label": label,
        "kind": "one",
        "choices": tuple(Choice(str(n), str(n)) for n in numbers),
        "modifier": modifier,
    }


def _command_form(rules: Rules) -> Wording:
    chart = rules.command
    starts = (math.ceil(spans * chart.span) for spans in range(SPANS_OFFERED))
    spans = tuple(
        Choice(str(start), f"{start}+" if start else f"under {chart.span:g}") for start in dict.fromkeys(starts)
    )
    return {
        "commander": {
            "choices": tuple(Choice(rank, rank.capitalize(), f"{n}+") for rank, n in chart.needs.items()),
            "modifier": False,
        },
        "distance": {"label": "Inches to the farthest unit", "kind": "one", "choices": spans, "modifier": True},
        "earlier": _count("Earlier orders", range(chart.most_orders), modifier=True),
    }


def _shooting_form(rules: Rules) -> Wording:
    return {
        "shooter": _one_of([name for name, unit in rules.units.items() if unit.shoots]),
        "stands": _count("Its stands", range(STANDS, 0, -1)),
        "target": _one_of([*rules.units]),
        "shelter": {"label": "Target is in"},
        "loose-hits": _count("Its loose hits", range(rules.losses.hits)),
        "column": {"label": "Shooter in column"},
    }


def _melee_form(rules: Rules) -> Wording:
    """What is nearly always asked comes first."""
    stands, friends, hits = range(STANDS, 0, -1), range(rules.melee.most_support + 1), range(rules.losses.hits)
    return {
        "attacker": _one_of([name for name, unit in rules.units.items() if not unit.artillery]),
        "defender": _one_of([*rules.units]),
        "attacker-stands": _count("Attacker stands", stands),
        "defender-stands": _count("Defender stands", stands),
        "attacker-support": _count("Attacker support", friends, modifier=True),
        "defender-support": _count("Defender support", friends, modifier=True),
        "shelter": {"label": "Defender is in"},
        "hill": {"label": "Uphill"},
        "bank": {"label": "On the bank"},
        "earlier": _count("Defender's earlier bouts", range(3), modifier=True),
        "attacker-loose-hits": _count("Attacker loose hits", hits),
        "defender-loose-hits": _count("Defender loose hits", hits),
        "flank": {"label": "Flank or rear"},
        "attacker-rough": {"label": "Attacker in rough"},
        "attacker-column": {"label": "Attacker in column"},
        "locked": {"label": "Already locked"},
        "defender-rough": {"label": "Defender in marsh"},
        "defender-column": {"label": "Defender in column"},
    }


RULEBOOK = Rulebook(
    name="ancients",
    title="Ancients",
    credit=(
        "The ancients rules are our own, inspired by Warmaster Ancients. Engagements 45 and 46 are from "
        "Warning Order #59, by the Wasatch Front Historical Gaming Society."
    ),
    folder=Path(__file__).parent,
    model=Rules,
    place=2,
    procedures=(
        Procedure("command", "Command roll", CommandInputs, command.OUTCOMES, _command, _command_form),
        Procedure("shooting", "Shooting", ShootingInputs, LOSSES, _shooting, _shooting_form),
        Procedure("melee", "Melee", MeleeInputs, melee.OUTCOMES, _melee, _melee_form),
    ),
)
