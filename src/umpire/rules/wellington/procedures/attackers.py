"""The inputs of `wellington.shock`: who attacks whom, and who fires in support."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic import Field

from umpire.core.errors import Refused
from umpire.core.models import Model, Name
from umpire.rules.wellington.fighters import Fighter
from umpire.rules.wellington.procedures.troops import (
    Stance,
    can_fire,
    has_flanks,
    lateness,
    markers_of,
    morale_of,
    strength_of,
    troops,
)
from umpire.rules.wellington.rules import MOST_STRENGTH, Order, Rules, Terrain
from umpire.rules.wellington.shock import Assault, Reaction

SUPPORTS = "support", "second_support"


def _flag(description: str) -> Any:
    return Field(False, description=description)


class ShockInputs(Model):
    attacker: Name = Field(description="The type of the attacking stack's top unit. Cavalry is charging.")
    defender: Name = Field(description="The type of the defending stack's top unit.")
    attacker_strength: int | None = strength_of("The whole attacking stack's")
    defender_strength: int | None = strength_of("The top defender's")
    attacker_morale: int | None = morale_of("The attacker's")
    defender_morale: int | None = morale_of("The defender's")
    attacker_formation: Stance = Field("column", description="The attacker's.")
    defender_formation: Stance = Field("line", description="The defender's. For guns, line means deployed.")
    defender_order: Order = Field("good", description="The defender's state.")
    defender_beneath: int = Field(0, ge=0, le=MOST_STRENGTH, description="The SP that fight beneath the top defender.")
    terrain: Terrain = Field("clear", description="Where the defender is.")
    attacker_terrain: Terrain = Field("clear", description="Where the attacker is.")
    retreat_terrain: Terrain = Field("clear", description="Where a retreat for B2 ends, and its check is taken.")
    flank: bool = _flag("The attack comes through the defender's flank or rear.")
    attacker_leader: bool = _flag("A leader is with the attacker.")
    defender_leader: bool = _flag("A leader is with the defender.")
    attacker_ammunition: int = markers_of("The attacker's")
    defender_ammunition: int = markers_of("The defender's")
    half_seen: bool = _flag("Only one hex of a two-hex defender sees the attacker.")
    strategic: bool = _flag("The defender is moving strategically, and so in open order.")
    demoralised: bool = _flag("The defender's army is demoralised.")
    late: bool = lateness()
    support: Name | None = Field(None, description="The type of another unit that has the attacker at minimum range.")
    support_strength: int | None = strength_of("The support's")
    support_morale: int | None = morale_of("The support's")
    support_formation: Stance = Field("line", description="The support's.")
    support_flank: bool = _flag("The support fires through the attacker's flank or rear.")
    second_support: Name | None = Field(None, description="The type of one more such unit.")
    second_support_strength: int | None = strength_of("The second support's")
    second_support_morale: int | None = morale_of("The second support's")
    second_support_formation: Stance = Field("line", description="The second support's.")
    second_support_flank: bool = _flag("The second support fires through the attacker's flank or rear.")

    def assault(self, rules: Rules) -> Assault:
        attacker, defender = self._attacker(rules), self._defender(rules)
        for fighter in (attacker, defender):
            if fighter.is_in_cover and (fighter.is_extended or fighter.formation == "square"):
                raise Refused("No square or two-hex formation can stand in cover.", "H5")
        is_flanking = self.flank and has_flanks(defender)
        own = [Reaction(is_half_seen=self.half_seen)] if can_fire(defender) and not is_flanking else []
        return Assault(attacker, defender, is_flanking, (*own, *self._supports(attacker, rules)), self.late)

    def _troops(self, who: str, rules: Rules) -> Fighter:
        name, *figures = (getattr(self, who + part) for part in ("", "_formation", "_strength", "_morale"))
        return troops(name, figures[0], figures[1], figures[2], rules)

    def _attacker(self, rules: Rules) -> Fighter:
        attacker = self._troops("attacker", rules)
        if attacker.type.arm == "artillery":
            raise Refused("Guns never attack.", "H11")
        if attacker.type.arm == "cavalry" and (self.terrain, self.attacker_terrain) != ("clear", "clear"):
            raise Refused("Cavalry cannot charge into cover, or from it.", "H11")
        return replace(
            attacker,
            terrain=self.attacker_terrain,
            ammunition=self.attacker_ammunition,
            has_leader=self.attacker_leader,
        )

    def _defender(self, rules: Rules) -> Fighter:
        return replace(
            self._troops("defender", rules),
            order=self.defender_order,
            terrain=self.terrain,
            ammunition=self.defender_ammunition,
            has_leader=self.defender_leader,
            is_demoralised=self.demoralised,
            is_strategic=self.strategic,
            beneath=self.defender_beneath,
        )

    def _supports(self, attacker: Fighter, rules: Rules) -> Iterator[Reaction]:
        for who in (who for who in SUPPORTS if getattr(self, who)):
            if not can_fire(firer := self._troops(who, rules)):
                raise Refused("Only infantry and deployed guns can fire in support.", "H6")
            yield Reaction(firer, is_flanking=getattr(self, f"{who}_flank") and has_flanks(attacker))
