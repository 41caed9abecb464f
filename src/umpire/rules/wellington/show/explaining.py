"""An action that nobody gestured, such as a hint, with the preview that its gesture would have had."""

from dataclasses import replace

from umpire.game.scene import Gesture, Preview
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle.state import Battle
from umpire.rules.wellington.show import commands, formations, marches, offers
from umpire.rules.wellington.show.words import sentences


def explain(battle: Battle, action: act.Action) -> Preview | None:
    """None for an action that is a button, and says all that there is to say."""
    shown = _shown(battle, action)
    return shown and replace(shown, action=action)


def _shown(battle: Battle, action: act.Action) -> Preview | None:
    match action:
        case act.Place():
            return formations.placed(battle, action)
        case act.Form() | act.FormMixte():
            return formations.formed(battle, action)
        case act.March(moves):
            first = battle.unit(moves[0].unit)
            shown = marches.marched(battle, action, first, is_alone=len(moves) == 1)
            return shown if moves[1:] else _after(f"Move {first}.", shown)
        case act.Ride(leader, to):
            return offers.preview(battle, Gesture("ride", (leader,), (to,)))
        case act.Announce(unit, target):
            return _after(f"{battle.unit(unit)}:", _at_an_enemy(battle, unit, target))
        case act.Attack(unit, target):
            return _after("Attack:", _at_an_enemy(battle, unit, target))
        case act.Fire(unit, target):
            return _after(f"{battle.unit(unit)} fires at", _at_an_enemy(battle, unit, target))
        case act.GiveWay(to):
            return offers.preview(battle, Gesture("give-way", points=(battle.ground.plan.center_of(to),)))
        case act.StandDown(brigade):
            return Preview(action, f"Stand down {brigade}. {commands.RESTING}")
    return None


def _at_an_enemy(battle: Battle, unit: str, target: str) -> Preview:
    offer = next(offer for offer in offers.offers(battle, [unit]) if target in offer.pieces)
    return offers.preview(battle, Gesture(offer.id, (unit,), (target,)))


def _after(opening: str, shown: Preview) -> Preview:
    """A gesture's preview leaves out what the player has just selected."""
    return replace(shown, text=sentences(opening, shown.text))
