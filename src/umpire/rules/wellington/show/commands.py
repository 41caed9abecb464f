"""W2: announcing charges, and activating and standing down brigades."""

from collections.abc import Iterator
from functools import partial

from umpire.core.names import percent
from umpire.game.scene import Offer, Preview
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import command, measuring
from umpire.rules.wellington.battle.setting import Key, Unit
from umpire.rules.wellington.battle.state import Battle, Stack, each
from umpire.rules.wellington.morale import Cause
from umpire.rules.wellington.show.choices import Choice, at_an_enemy, button, ending, enemies, on_top, rehearsed
from umpire.rules.wellington.show.figures import thrust
from umpire.rules.wellington.show.onsets import onset_of
from umpire.rules.wellington.show.words import sentences

RESTING = "It costs no army morale on the hour, but cannot move or attack until it is activated."


def chargers(battle: Battle) -> list[Stack]:
    stacks = each(battle.stacks[battle.side])
    return [stack for stack in stacks if battle.commands(stack.top) and command.charge_targets(battle, stack)]


def idle(battle: Battle) -> list[Key]:
    return [brigade for brigade in command.brigades_at_hand(battle) if brigade not in battle.active]


def able_to_rest(battle: Battle) -> list[Key]:
    return [brigade for brigade in command.brigades_at_hand(battle) if not command.cannot_stand_down(battle, brigade)]


def choices(battle: Battle, units: list[Unit]) -> Iterator[Choice]:
    if units and units[0].type.arm == "cavalry":
        yield _announcing(battle, battle.stack_of(units[0]))
    for _, name in idle(battle):
        yield button(f"activate:{name}", f"Activate {name}", act.Activate(name))
    for _, name in (brigade for brigade in able_to_rest(battle) if any(u.brigade_key == brigade for u in units)):
        yield button(f"stand-down:{name}", f"Stand down {name}", act.StandDown(name), help=RESTING)
    yield ending("End the command phase")


def _announcing(battle: Battle, stack: Stack) -> Choice:
    units, points = measuring.attackers(battle, stack), battle.rules.charges.points
    notes = {foe: onset_of(battle, units, foe, points).note for foe in command.charge_targets(battle, stack)}
    help = "Each label is the chance to carry that hex, if the enemy stays as it is." * bool(notes)
    offer = Offer("announce", "Charge", "pick", help, direct=True, pieces=enemies(battle), notes=on_top(notes))
    return at_an_enemy(battle, offer, partial(_announce, battle, stack))


def _announce(battle: Battle, stack: Stack, target: Stack) -> Preview:
    rehearsed(battle, action := act.Announce(stack.top.id, target.top.id))
    units = measuring.attackers(battle, stack)
    chance = battle.setting.chances.to_pass(measuring.fighter(battle, units), Cause("H12"))
    onset = onset_of(battle, units, target, battle.rules.charges.points)
    text = f"Announce a charge at {target.top}: {percent(chance)} to start. The enemy moves first."
    return Preview(action, sentences(text, onset.words), (thrust(battle, "threat", stack.at, target.at),))
