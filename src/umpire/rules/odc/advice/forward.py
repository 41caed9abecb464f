"""Key weapons too far forward."""

from collections.abc import Iterator

from umpire.game.scene import Figure
from umpire.ground.measure import within
from umpire.rules.odc.advice.situation import Attack, Finding, Situation
from umpire.rules.odc.advice.words import agreeing
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.show.words import names

OVERRUN = 2
"""The last turn on which being reached is too soon."""
SCREENING = 800
ABREAST = 100


def too_far_forward(situation: Situation) -> Iterator[Finding]:
    line = [unit for unit in situation.fighters if unit.type.dice and not is_key(situation, unit)]
    attacks = {
        unit: attack
        for unit in situation.places
        if is_key(situation, unit)
        and (attack := situation.attack_on(unit))
        and attack.turn <= OVERRUN
        and not any(_screens(situation, friend, unit) for friend in line)
    }
    if attacks:
        yield _finding(situation, dict(sorted(attacks.items(), key=lambda each: each[1].cost)))


def is_key(situation: Situation, unit: Unit) -> bool:
    """Guns, mortars, missile teams and air defense; and those who command or spot, where the rules need them."""
    kind, setting = unit.type, situation.setting
    has_missiles = unit.anti_tank in ("atgm-old", "atgm-new") and kind.armor in ("infantry", "0", "I")
    is_weapon = kind.armor == "gun" or kind.symbol == "mortar" or kind.anti_aircraft or has_missiles
    spots = kind.role == "observer" or (kind.role and setting.options.spotting != "any")
    leads = situation.view.is_hq(unit) and kind.role
    return bool((is_weapon and not kind.transport) or leads or (spots and setting.sides[unit.side].batteries))


def _screens(situation: Situation, friend: Unit, unit: Unit) -> bool:
    """Does the friend stand nearby, and level with the unit or ahead of it?"""
    here, there = situation.places[unit], situation.places[friend]
    return within(here, there, SCREENING) and situation.depth_at(there) <= situation.depth_at(here) + ABREAST


def _finding(situation: Situation, attacks: dict[Unit, Attack]) -> Finding:
    count, (first, attack) = len(attacks), next(iter(attacks.items()))
    them = agreeing(count, "it", "them")
    text = (
        f"{names(attacks)} {agreeing(count, 'is', 'are')} too far forward, with no infantry or armor in front. "
        f"{attack.by} can reach {agreeing(count, 'it', str(first))} on turn {attack.turn}. "
        f"Pull {them} back behind the line, or screen {them}."
    )
    ways = Figure("threat", tuple(attack.way for attack in attacks.values()))
    weight = sum(3 * situation.worth_of([unit]) / attack.turn for unit, attack in attacks.items())
    return Finding("too-far-forward", weight, text, (situation.rings(attacks), ways))
