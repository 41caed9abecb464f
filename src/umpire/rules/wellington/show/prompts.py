"""What the player in hand is asked to do."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from umpire.game.scene import Prompt
from umpire.rules.wellington.battle import armies, forming, marching, placing
from umpire.rules.wellington.battle.events import Phase
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, ids
from umpire.rules.wellington.show import attacks, commands, formations, questions, shots
from umpire.rules.wellington.show.choices import units_in
from umpire.rules.wellington.show.words import sentences

CORNER = 60
IN_TOUCH = 2
"""Units of a brigade are a band while they are within so many hexes of one another, and the enemy is not."""


def prompt(battle: Battle) -> Prompt:
    if battle.question:
        return Prompt(questions.text(battle, battle.question))
    lesson = battle.setting.scenario.lesson([battle.phase], battle.turn, battle.side)
    return replace(_BY_PHASE[battle.phase](battle), lesson=lesson, notch=CORNER)


def _command(battle: Battle) -> Prompt:
    chargers, idle, resting = commands.chargers(battle), commands.idle(battle), commands.able_to_rest(battle)
    text = sentences(
        "To announce a charge, select cavalry and then its target." * bool(chargers),
        "A brigade must be active to move or attack." * bool(idle),
        "To stand a brigade down, select one of its units." * bool(resting),
    )
    others = (unit.id for brigade in resting for unit in armies.units_of(battle, brigade))
    return Prompt(text or "There is nothing more to command.", tuple(dict.fromkeys((*units_in(chargers), *others))))


def _formation(battle: Battle) -> Prompt:
    units = forming.able_to_form(battle)
    is_charged = any(battle.unit(unit).side != battle.side for unit in battle.charges)
    bands = tuple(_bands(battle, units, lambda unit: unit.type.arm))
    text = sentences(
        "Cavalry is about to charge." * is_charged,
        "Change formations now, before movement." if battle.turn else "Set your formations and facings.",
        "New units may be dragged about their zone." * bool(placing.placeable(battle)),
        formations.exposure(battle, units),
        "Select a unit twice for its own choices." * bool(bands),
    )
    return Prompt(text, ids(units), groups=True, bands=bands)


def _movement(battle: Battle) -> Prompt:
    units = marching.able_to_move(battle)
    bands = tuple(_bands(battle, units, lambda unit: (unit.type.arm == "cavalry", unit.id in battle.points)))
    text = "Drag your reserves to move them." if battle.phase == "reserves" else "Drag units to move them."
    alone = "Select a unit twice to part it from its brigade." * bool(bands)
    pieces = *ids(units), *(leader.id for leader in marching.able_to_ride(battle))
    return Prompt(sentences(text, alone) if units else "No unit can move farther.", pieces, groups=True, bands=bands)


def _shock(battle: Battle) -> Prompt:
    units = attacks.able_to_attack(battle)
    text = "Select a unit, and then the enemy that it is to attack."
    return Prompt(sentences(text, "Charges that you leave are ridden as announced." * bool(battle.charges)), ids(units))


def _fire(battle: Battle) -> Prompt:
    one = "battery" if battle.phase == "artillery" else "battalion"
    text = f"Your shot: select a {one} and then its target, or fire at will."
    return Prompt(text, ids(shots.able_to_fire(battle)))


def _bands(battle: Battle, units: Sequence[Unit], kind: Callable[[Unit], object]) -> Iterator[tuple[str, ...]]:
    """Units of one brigade and kind that stand together. Skirmishers keep to themselves."""
    poses, ground = battle.poses, battle.ground
    left = [unit for unit in units if battle.is_clear_of_foes(unit.side, poses[unit.id].hexes, IN_TOUCH + 1)]
    kinds = {unit: (unit.brigade_key, poses[unit.id].formation == "skirmish", kind(unit)) for unit in left}
    while left:
        band = [left.pop(0)]
        for unit in band:
            alike = (other for other in left if kinds[other] == kinds[unit])
            band += [other for other in alike if ground.distance(poses[unit.id].at, poses[other.id].at) <= IN_TOUCH]
            left = [other for other in left if other not in band]
        if band[1:]:
            yield ids(band)


_BY_PHASE: dict[Phase, Callable[[Battle], Prompt]] = {
    "set-up": _formation,
    "command": _command,
    "formation": _formation,
    "movement": _movement,
    "shock": _shock,
    "artillery": _fire,
    "infantry": _fire,
    "reserves": _movement,
}
