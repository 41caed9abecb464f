"""Numbers and units in the players' words."""

from collections.abc import Iterable, Sequence

from umpire.core.names import counted, listing, percent
from umpire.core.rulings import Step
from umpire.game.scenery import length_on
from umpire.ground.measure import Point
from umpire.ground.table import WHOLE_MOVE
from umpire.rules.odc.actions import Watch
from umpire.rules.odc.battle.engagements import Engagement, dice_of
from umpire.rules.odc.battle.going import deciding_ground
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.chances import Harm
from umpire.rules.odc.fire import Shot
from umpire.rules.odc.rules import Ground
from umpire.rules.odc.units import ARMORED

MOST_NAMED = 4
WHEN = {"ask": "Ask me", "hold": "Hold fire", "first": "Fire at the first chance", "best": "Fire at the best chance"}
TARGETS = {"any": "Anything", "armor": "Armor", "vehicles": "Vehicles", "foot": "Stands and guns"}


def share(spent: int) -> str:
    return f"{round(100 * spent / WHOLE_MOVE)}%"


def length(battle: Battle, hundredths: int) -> str:
    return length_on(battle.setting.scenario.table, hundredths)


def odds_note(harm: Harm) -> str:
    return f"{percent(harm.hit)} / {percent(harm.kill)}"


def names(units: Iterable[Unit]) -> str:
    labels = [str(unit) for unit in units]
    more = len(labels) - MOST_NAMED + 1
    return listing(labels if len(labels) <= MOST_NAMED else [*labels[: MOST_NAMED - 1], f"{more} more"])


def shot_words(battle: Battle, shot: Shot, harm: Harm) -> str:
    """`(range 12 in, in cover): 30% to hit, 10% to kill.`"""
    facts = {
        "in cover": shot.target.cover,
        "flank shot": shot.flank,
        "damaged": shot.target.damaged,
        "firer suppressed": shot.suppressed,
        "after opportunity fire": shot.hasty,
    }
    about = ", ".join([f"range {length(battle, round(shot.range * 100))}", *(f for f, holds in facts.items() if holds)])
    saves = ", after its armor save" if shot.target.armor in ARMORED else ""
    return f"({about}): {percent(harm.hit)} to hit, {percent(harm.kill)} to kill{saves}."


def watch_words(order: Watch) -> str:
    """`fire at the best chance, at armor, if 20% or more to kill`."""
    kind = f", at {TARGETS[order.targets].lower()}" if order.targets != "any" else ""
    least = f", if {order.least}% or more to kill" if order.least else ""
    return WHEN[order.when].lower() + (kind + least if order.when in ("first", "best") else "")


def fight_odds(battle: Battle, engagement: Engagement) -> str:
    attack, defense = dice_of(battle, engagement)
    to_win = percent(battle.setting.chances.to_win(attack, defense))
    return f"{counted(attack, 'die', 'dice')} against {defense}, {to_win} to win"


def side_number(battle: Battle, side: str) -> int:
    return battle.setting.scenario.seats.index(side)


def move_steps(battle: Battle, unit: Unit, path: Sequence[Point]) -> tuple[Step, ...]:
    """O5 and O6 for a path, start included: a step for each kind of ground, and one for any tolls."""
    setting, rates = battle.setting, battle.setting.rules.rates[unit.type.mover]
    lengths: dict[Ground, int] = {}
    for stretch, kinds in setting.table.stretches(path):
        if rates[ground := deciding_ground(rates, kinds)]:
            lengths[ground] = lengths.get(ground, 0) + stretch
    costs = {ground: round(gone / 100 / rates[ground] * WHOLE_MOVE) for ground, gone in lengths.items()}
    steps = [
        Step(
            "O5",
            f"{length(battle, gone)} of {g.replace('-', ' ')} at {rates[g]:g}",
            f"{share(costs[g])} of a move",
        )
        for g, gone in lengths.items()
    ]
    tolls = setting.table.cost(path, setting.going(unit)) - sum(costs.values())
    if WHOLE_MOVE // 100 <= tolls <= WHOLE_MOVE:
        steps.append(Step("O6", "Fords and fortifications", f"{share(tolls)} of a move"))
    return tuple(steps)
