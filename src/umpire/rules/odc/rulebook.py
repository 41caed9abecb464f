"""The procedures as users call them: typed inputs in, an outcome out. Nothing here needs a table."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from umpire.core.dice import Dice
from umpire.core.errors import Refused, UmpireError
from umpire.core.models import Model, Name
from umpire.core.procedures import Procedure, Rulebook
from umpire.rules.odc import air, artillery, close_combat, fire, morale, wording
from umpire.rules.odc.close_combat import Stand
from umpire.rules.odc.damage import EFFECTS
from umpire.rules.odc.rules import Aircraft, Grade, Rules
from umpire.rules.odc.units import Armor, Quality, Target, UnitType, Weapon, Weight

MOST_DICE = 100
MOST_STANDS = 40
MOST_GUNS = 100


class AtTarget(Model):
    armor: Armor | None = Field(None, description="The target's armor; 0 is a soft vehicle.")
    target: Name | None = Field(None, description="The target by name, in place of its armor.")
    cover: bool = Field(False, description="The target is in cover.")
    damaged: bool = Field(False, description="The target has a hit already.")
    second_save: bool = Field(False, description="The target is a modern tank with a second save.")

    def aimed_at(self, rules: Rules, *, open_top: bool = False) -> Target:
        _one_of(armor=self.armor, target=self.target)
        unit = UnitType(armor=self.armor) if self.armor else rules.unit(str(self.target))
        target = unit.as_target(cover=self.cover, damaged=self.damaged)
        return target._replace(open_top=open_top or unit.open_top, second_save=self.second_save or unit.second_save)


class FireInputs(AtTarget):
    weapon: Weapon | None = Field(None, description="The firer's weapon class.")
    firer: Name | None = Field(None, description="The firer by name, in place of its weapon.")
    range: float = Field(ge=0, description="Center to center.")
    quality: Quality = Field("regular", description="The firer's quality.")
    flank: bool = Field(False, description="The shot hits the flank or rear.")
    suppressed: bool = Field(False, description="The firer is suppressed.")
    hasty: bool = Field(False, description="The firer took opportunity fire in the enemy's last Move/Fire.")
    fire_control: bool = Field(False, description="The firer is a modern one with +1 to hit.")


def _fire(inputs: FireInputs, rules: Rules, dice: Dice) -> str:
    _one_of(weapon=inputs.weapon, firer=inputs.firer)
    firer, target = rules.unit(inputs.firer) if inputs.firer else None, inputs.aimed_at(rules)
    weapon = firer.weapon_against(target.armor) if firer else inputs.weapon
    if weapon is None:
        raise Refused(f"{rules.unit_name(str(inputs.firer))} is unarmed.", "OH1")
    plight = inputs.flank, inputs.suppressed, inputs.hasty, inputs.fire_control or bool(firer and firer.fire_control)
    shot = fire.Shot(weapon, target, inputs.range, inputs.quality, *plight)
    return fire.direct_fire(shot, rules, dice)


class ArtilleryInputs(AtTarget):
    battery: Weight = Field(description="Light to 76mm, medium to 105mm, or heavy.")
    open_top: bool = Field(False, description="The target is open-topped armor.")
    rockets: bool = Field(False, description="The battery fires rockets.")


def _artillery(inputs: ArtilleryInputs, rules: Rules, dice: Dice) -> str:
    target = inputs.aimed_at(rules, open_top=inputs.open_top)
    return artillery.bombard(inputs.battery, target, rules, dice, rockets=inputs.rockets)


class AirInputs(AtTarget):
    aa: int = Field(0, ge=0, le=MOST_GUNS, description="Anti-aircraft units in range.")
    aircraft: Aircraft | None = Field(None, description="The type of aircraft, if types are in use.")


def _air(inputs: AirInputs, rules: Rules, dice: Dice) -> str:
    return air.air_attack(inputs.aa, inputs.aircraft, inputs.aimed_at(rules), rules, dice)


def _split(typed: Any) -> Any:
    return [name.strip() for name in typed.split(",")] if isinstance(typed, str) else typed


Stands = Annotated[tuple[Name, ...], BeforeValidator(_split), Field(max_length=MOST_STANDS)]


class CloseCombatInputs(Model):
    attack: int | None = Field(None, ge=1, le=MOST_DICE, description="The attackers' dice, all counted.")
    defense: int | None = Field(None, ge=1, le=MOST_DICE, description="The defenders' dice, all counted.")
    attackers: Stands = Field((), description="The attacking units by name, in place of their dice.")
    defenders: Stands = Field((), description="The defending units by name, in place of their dice.")
    attacker_quality: Quality = Field("regular", description="With units by name: most attackers' quality.")
    defender_quality: Quality = Field("regular", description="With units by name: most defenders' quality.")
    cover: bool = Field(False, description="With units by name: most defenders are in cover or marsh.")
    attacker_cover: bool = Field(False, description="With units by name: most attackers are in cover or marsh.")


def _close_combat(inputs: CloseCombatInputs, rules: Rules, dice: Dice) -> str:
    if inputs.attack and inputs.defense and not inputs.model_dump(exclude_defaults=True).keys() - {"attack", "defense"}:
        return close_combat.close_combat(inputs.attack, inputs.defense, rules, dice)
    if inputs.attack or inputs.defense or not (inputs.attackers and inputs.defenders):
        raise UmpireError(
            "Give 'attack' and 'defense' as numbers of dice, and nothing else; or give 'attackers' and 'defenders' "
            "as lists of units, with any quality and cover."
        )
    attackers = _stands(inputs.attackers, inputs.attacker_quality, inputs.attacker_cover, rules)
    defenders = _stands(inputs.defenders, inputs.defender_quality, inputs.cover, rules)
    if not any(stand.type.on_foot for stand in attackers + defenders):
        raise Refused("An engagement needs a foot stand on one side at least.", "OR17")
    attack = close_combat.muster(attackers, defenders, rules, dice, defending=False)
    defense = close_combat.muster(defenders, attackers, rules, dice, defending=True)
    return close_combat.close_combat(attack, defense, rules, dice)


def _stands(names: tuple[str, ...], quality: Quality, cover: bool, rules: Rules) -> list[Stand]:
    return [Stand(rules.unit_name(name), rules.unit(name), quality, cover) for name in names]


class MoraleInputs(Model):
    grade: Grade = Field(description="The formation's morale grade.")
    defensive: bool = Field(False, description="At least half of its units are in cover.")
    wavering: bool = Field(False, description="It is wavering already.")


def _morale(inputs: MoraleInputs, rules: Rules, dice: Dice) -> str:
    return morale.morale_check(inputs.grade, rules, dice, defensive=inputs.defensive, wavering=inputs.wavering)


class RallyInputs(Model):
    grade: Grade = Field(description="The formation's morale grade.")


def _rally(inputs: RallyInputs, rules: Rules, dice: Dice) -> str:
    return morale.rally(inputs.grade, rules, dice)


def _one_of(**given: object) -> None:
    first, second = given
    if all(given.values()):
        raise UmpireError(f"Give '{first}' or '{second}', not both.")
    if not any(given.values()):
        raise UmpireError(f"'{first}' is missing. Add it, or name the '{second}'.")


RULEBOOK = Rulebook(
    name="odc",
    title="One Day Campaigns",
    credit="One Day Campaigns is from Warning Order #59, by the Wasatch Front Historical Gaming Society.",
    folder=Path(__file__).parent,
    model=Rules,
    place=1,
    procedures=(
        Procedure("fire", "Direct fire", FireInputs, EFFECTS, _fire, wording.fire),
        Procedure("artillery", "Artillery", ArtilleryInputs, EFFECTS, _artillery, wording.artillery),
        Procedure("air", "Air attack", AirInputs, EFFECTS, _air, wording.air),
        Procedure(
            "close-combat",
            "Close combat",
            CloseCombatInputs,
            close_combat.OUTCOMES,
            _close_combat,
            wording.close_combat,
        ),
        Procedure("morale", "Morale check", MoraleInputs, morale.SPIRITS, _morale, wording.morale),
        Procedure("rally", "Rally", RallyInputs, morale.RALLIES, _rally),
    ),
)
