"""The procedures as users call them: typed inputs in, an outcome out. Nothing here needs a table."""

from pathlib import Path
from typing import Any

from pydantic import Field

from umpire.core.dice import Dice
from umpire.core.errors import Refused
from umpire.core.forms import Choice
from umpire.core.models import Model, Name
from umpire.core.procedures import Procedure, Rulebook, Wording
from umpire.rules.ancients import command, melee, shooting
from umpire.rules.ancients.hits import Strength
from umpire.rules.ancients.melee import Bout, Fighter, Holder
from umpire.rules.ancients.rules import STANDS, Rank, Rules
from umpire.rules.ancients.shooting import Shelter, Volley

LOSSES = "no-loss", *(f"lose-{stands}" for stands in range(1, STANDS + 1))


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


class ShootingInputs(Model):
    shooter: Name = Field(description="The type of unit that shoots.")
    target: Name = Field(description="The type of unit that is shot at.")
    stands: int = _stands("shooter")
    shelter: Shelter = Field("open", description="Where the target is.")
    column: bool = Field(False, description="The shooter is in column.")
    loose_hits: int = Field(0, ge=0, le=19, description="Hits on the target this turn that have not cost it a stand.")


def _shooting(inputs: ShootingInputs, rules: Rules, dice: Dice) -> str:
    if not (shooter := rules.unit(inputs.shooter)).shoots:
        raise Refused(f"{rules.unit_name(inputs.shooter)} cannot shoot.", "A12")
    if inputs.loose_hits >= rules.losses.hits:
        raise Refused(f"{rules.losses.hits} hits remove a stand, so fewer than that are loose.", "A16")
    volley = Volley(shooter, inputs.stands, rules.unit(inputs.target), inputs.shelter, inputs.column)
    left = Strength(STANDS, inputs.loose_hits).after(shooting.shoot(volley, rules, dice), rules)
    return LOSSES[STANDS - left.stands]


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

    def bout(self, rules: Rules) -> Bout:
        if rules.unit(self.attacker).artillery:
            raise Refused(f"{rules.unit_name(self.attacker)} cannot charge.", "A11")
        ours = self.attacker_column, self.attacker_rough, self.attacker_support
        theirs = self.defender_column, self.defender_rough or self.shelter != "open", self.defender_support
        attacker = Fighter(rules.unit(self.attacker), Strength(self.attacker_stands), *ours)
        defender = Fighter(rules.unit(self.defender), Strength(self.defender_stands), *theirs, self.earlier)
        return Bout(attacker, defender, not self.locked, self.flank, self.hill, self.bank, self.shelter)


def _melee(inputs: MeleeInputs, rules: Rules, dice: Dice) -> str:
    return melee.melee(inputs.bout(rules), rules, dice).outcome


def _one_of(names: list[str]) -> dict[str, object]:
    return {"kind": "one", "choices": tuple(Choice(name, name) for name in names), "usual": "".join(names[:1])}


def _shooting_form(rules: Rules) -> Wording:
    shooters = [name for name, unit in rules.units.items() if unit.shoots]
    return {"shooter": _one_of(shooters), "target": _one_of([*rules.units]), "column": {"label": "Shooter in column"}}


def _melee_form(rules: Rules) -> Wording:
    chargers = [name for name, unit in rules.units.items() if not unit.artillery]
    labels = {"flank": "Flank or rear", "hill": "Uphill", "bank": "On the bank", "earlier": "Defender's earlier bouts"}
    return {"attacker": _one_of(chargers), "defender": _one_of([*rules.units])} | {
        name: {"label": label} for name, label in labels.items()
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
        Procedure("command", "Command roll", CommandInputs, command.OUTCOMES, _command),
        Procedure("shooting", "Shooting", ShootingInputs, LOSSES, _shooting, _shooting_form),
        Procedure("melee", "Melee", MeleeInputs, melee.OUTCOMES, _melee, _melee_form),
    ),
)
