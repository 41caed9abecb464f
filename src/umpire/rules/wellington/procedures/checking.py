"""`wellington.morale`: one check, whatever its cause."""

from typing import Literal

from pydantic import Field

from umpire.core.dice import Dice
from umpire.core.errors import Refused, UmpireError
from umpire.core.models import Model
from umpire.core.names import counted
from umpire.rules.wellington import morale
from umpire.rules.wellington.fighters import Fighter
from umpire.rules.wellington.morale import Cause
from umpire.rules.wellington.procedures.troops import has_flanks, markers_of
from umpire.rules.wellington.rules import BEST_MORALE, Rules, Terrain, UnitType

OUTCOMES = morale.PASSES, "disordered", "routed"

Reason = Literal["plain", "fire", "charge", "leader-lost", "turning"]


class MoraleInputs(Model):
    morale: int | None = Field(None, ge=1, le=BEST_MORALE, description="The unit's when formed, on the d10 scale.")
    printed_morale: int | None = Field(None, ge=0, le=10, description="Or the middle figure on its counter.")
    cause: Reason = Field("plain", description="Why it checks.")
    hexes: int | None = Field(
        None, ge=0, le=20, description="To the nearest charger; or for a turn, those that the charge has covered."
    )
    rating: int | None = Field(None, ge=1, le=10, description="That of the leader who is lost.")
    formation: Literal["line", "column", "square", "skirmish"] = Field("line", description="For guns, line.")
    terrain: Terrain = Field("clear", description="Where it is.")
    ammunition: int = markers_of("Its")
    disordered: bool = Field(False, description="It is already disordered.")
    leader: bool = Field(False, description="A leader is in its hex.")
    flank: bool = Field(False, description="The fire came through its flank or rear.")
    refuge: bool = Field(False, description="Charged skirmishers have cover or a formed friend beside them.")
    strategic: bool = Field(False, description="It is moving strategically, and so in open order.")
    demoralised: bool = Field(False, description="Its army is demoralised.")

    def fighter(self, rules: Rules) -> Fighter:
        if (self.morale is None) == (self.printed_morale is None):
            raise UmpireError("Give one of 'morale' and the counter's 'printed-morale'.")
        formed = self.morale or (self.printed_morale or 0) + rules.morale.bonus
        return Fighter(
            UnitType(strength=1, morale=1),
            1,
            formed,
            self.formation,
            "disordered" if self.disordered else "good",
            self.terrain,
            self.ammunition,
            has_leader=self.leader,
            is_demoralised=self.demoralised,
            is_strategic=self.strategic,
        )

    def due(self, fighter: Fighter, rules: Rules) -> Cause:
        match self.cause:
            case "fire":
                return morale.under_fire(self.flank and has_flanks(fighter), rules)
            case "charge":
                return morale.charged(fighter, self._hexes_to_the_charger(rules), self.refuge, rules)
            case "leader-lost":
                return morale.leader_lost(_given(self.rating, "the lost leader's 'rating'"))
            case "turning":
                return morale.turning(fighter, _given(self.hexes, "the 'hexes' that the charge has covered"), rules)
        return Cause()

    def _hexes_to_the_charger(self, rules: Rules) -> int:
        if not 1 <= (hexes := _given(self.hexes, "the 'hexes' to the nearest charger")) <= rules.charges.zone:
            raise Refused(f"A charge zone is from 1 to {rules.charges.zone} hexes from the charger.", "H12")
        if self.terrain != "clear":
            raise Refused("Cover is never part of a charge zone, so troops in it do not check.", "H12")
        return hexes


def _given(number: int | None, what: str) -> int:
    if number is None:
        raise UmpireError(f"Give {what}.")
    return number


def run(inputs: MoraleInputs, rules: Rules, dice: Dice) -> str:
    fighter = inputs.fighter(rules)
    cause = inputs.due(fighter, rules)
    if inputs.printed_morale is not None:
        dice.note(f"morale {fighter.morale_now(rules)}", what=f"A printed {inputs.printed_morale}", rule="W9")
    if _is_excused(inputs.cause, fighter, rules, dice) or morale.passes(fighter, cause, rules, dice):
        return morale.PASSES
    if (order := fighter.disordered().order) == "routed":
        dice.note(f"routs, and retreats {counted(rules.shock.rout, 'hex', 'hexes')}", what="The stack", rule="H9")
    else:
        dice.note("is disordered", what="The stack", rule="H8")
    return order


def _is_excused(reason: Reason, fighter: Fighter, rules: Rules, dice: Dice) -> bool:
    if reason == "charge" and morale.ignores_charges(fighter, rules):
        dice.note("takes no check", what="A square in a charge zone", rule="WR17")
        return True
    if reason == "turning" and rules.options.turning_checks == "off":
        dice.note("takes no check in this game", what="A turn in a charge", rule="W29")
        return True
    return False
