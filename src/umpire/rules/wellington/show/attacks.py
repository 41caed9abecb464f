"""W22, W28: the shock phase."""

from collections.abc import Iterator, Mapping, Sequence

from umpire.game.scene import Offer, Preview
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import assaults, charges, measuring
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack, each
from umpire.rules.wellington.show.choices import Choice, at_an_enemy, ending, enemies, on_top, rehearsed, units_in
from umpire.rules.wellington.show.figures import thrust
from umpire.rules.wellington.show.onsets import Onset, onset_of, onset_on_foot
from umpire.rules.wellington.show.pieces import ghosts
from umpire.rules.wellington.show.words import names

HOPELESS = "This attack is hopeless: the attackers will rout, with no roll. Attack anyway?"


def able_to_attack(battle: Battle) -> list[Unit]:
    stacks = (stack for stack in each(battle.stacks[battle.side]) if assaults.targets_of(battle, stack))
    on_foot = {unit for stack in stacks for unit in measuring.attackers(battle, stack)}
    return [unit for unit in battle.at_hand if unit in on_foot or charges.charge_of(battle, unit)]


def choices(battle: Battle, units: list[Unit]) -> Iterator[Choice]:
    if units:
        yield from picks(battle, *_onsets(battle, units[0]))
    yield ending("Ride the charges and end the phase" if battle.charges else "End the shock phase")


def _onsets(battle: Battle, unit: Unit) -> tuple[list[Unit], dict[Stack, Onset]]:
    """Those that attack with it, and what they can attack."""
    stack = battle.stack_of(unit)
    if charge := charges.charge_of(battle, unit):
        riders = charges.riders(battle, run := charges.first_run(battle, charge))
        targets = charges.targets_of(battle, charge) if riders else []
        return riders or [unit], {foe: onset_of(battle, riders, foe, run.points) for foe in targets}
    fit = [one for one in measuring.attackers(battle, stack) if not assaults.unfit_to_attack(battle, one)]
    return fit or [unit], {foe: onset_on_foot(battle, fit, foe) for foe in assaults.targets_of(battle, stack)}


def picks(battle: Battle, units: Sequence[Unit], onsets: Mapping[Stack, Onset]) -> Iterator[Choice]:
    """Any enemy may be tried, to learn why not. A hopeless attack must be confirmed."""

    def preview(target: Stack) -> Preview:
        rehearsed(battle, action := act.Attack(units[0].id, target.top.id))
        onset = onsets.get(target) or Onset("", "It is no longer fit to charge, and will halt.", battle)
        path, shown = onset.path or (battle.poses[units[0].id].at,), ghosts(onset.at_contact, units)
        text = f"{names(units)} against {target.top}. {onset.words}"
        return Preview(action, text, (thrust(battle, "threat", *path, target.at),), shown if path[1:] else ())

    lost = {foe: onset.note for foe, onset in onsets.items() if onset.is_hopeless}
    notes = {foe: onset.note for foe, onset in onsets.items() if foe not in lost}
    others = tuple(unit for unit in enemies(battle) if unit not in units_in(lost))
    help = "Choose a labeled enemy. The label is the chance to carry its hex." * bool(notes)
    if others:
        offer = Offer("attack", "Attack", "pick", help, direct=True, pieces=others, notes=on_top(notes))
        yield at_an_enemy(battle, offer, preview)
    if lost:
        offer = Offer("hopeless", "Attack", "pick", "", True, units_in(lost), on_top(lost), confirm=HOPELESS)
        yield at_an_enemy(battle, offer, preview)
