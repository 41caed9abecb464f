"""What to expect of a charge, if nothing moves before it is ridden."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import prod

from umpire.core.names import counted, listing, percent
from umpire.ground.hex_maps import Hex
from umpire.rules.wellington import morale
from umpire.rules.wellington.battle import bookkeeping, charges, measuring, retreats
from umpire.rules.wellington.battle.events import Moved
from umpire.rules.wellington.battle.gallops import Gallop, Stride
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack, ids
from umpire.rules.wellington.battle.tasks import Run
from umpire.rules.wellington.show.words import attack_words, is_hopeless, names, sentences


@dataclass(frozen=True, slots=True)
class Onset:
    """`note` labels the target. The attackers go by a `path`, which leaves the battle as it is `at_contact`."""

    note: str
    words: str
    at_contact: Battle
    path: tuple[Hex, ...] = ()
    is_hopeless: bool = False


def onset_on_foot(battle: Battle, units: Sequence[Unit], target: Stack, reaches: float = 1) -> Onset:
    """For attackers that are beside their target, or have this chance to get there."""
    setting, (assault, firers) = battle.setting, measuring.assault(battle, units, target)
    if is_hopeless(setting, assault):
        return Onset("hopeless", attack_words(setting, assault), battle, is_hopeless=True)
    words = sentences(
        attack_words(setting, assault),
        f"It draws the fire of {listing(ids(firers))}." * bool(firers),
        "The defender may withdraw instead." * bool(retreats.withdrawals(battle, target, units[0])),
    )
    return Onset("flank " * assault.is_flanking + percent(reaches * setting.chances.to_carry(assault)), words, battle)


def onset_of(battle: Battle, units: Sequence[Unit], target: Stack, points: int, covered: int = 0) -> Onset:
    way, start = Gallop(battle, units[0], points).to(target), battle.poses[units[0].id].at
    if way is None:
        return Onset("no way", "No way leads to it, so the charge would halt in disorder (W28).", battle)
    stages = [battle, *(_after(battle, units, stride) for stride in way)]
    turns = list(_turning_chances(battle, units, way, covered))
    onset = onset_on_foot(stages[-1], units, target, prod(turns))
    run = Run(ids(units), target.top.id, points)
    riders = dict.fromkeys(stack.top for stage in stages[:-1] for stack in charges.interceptors(stage, run))
    is_at_guns = any(battle.poses[unit.id].formation == "deployed" for unit in target.units) and bool(way)
    words = sentences(
        f"It must turn {counted(len(turns), 'corner')}: {percent(prod(turns))} to keep order." * (prod(turns) < 1),
        onset.words,
        "The guns also fire on the way in." * (is_at_guns and battle.rules.options.charged_batteries == "on"),
        f"{names(riders)} may intercept." * bool(riders),
    )
    return replace(onset, words=words, path=tuple(dict.fromkeys((start, *(stride.at for stride in way)))))


def _after(battle: Battle, units: Sequence[Unit], stride: Stride) -> Battle:
    poses = {unit.id: replace(battle.poses[unit.id], at=stride.at, facing=stride.facing) for unit in units}
    return bookkeeping.apply(battle, Moved("charges", poses))


def _turning_chances(battle: Battle, units: Sequence[Unit], way: Sequence[Stride], covered: int) -> Iterator[float]:
    """W29."""
    fighter, at = measuring.fighter(battle, units), battle.poses[units[0].id].at
    for stride in way if battle.rules.options.turning_checks == "on" else ():
        if stride.at == at:
            yield battle.setting.chances.to_pass(fighter, morale.turning(fighter, covered, battle.rules))
        covered, at = covered + (stride.at != at), stride.at
