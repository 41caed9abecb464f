"""Turning a gesture into an action, with a sentence and a picture of what it would do."""

from collections.abc import Callable
from dataclasses import replace

from umpire.core.dice import Seeded
from umpire.core.errors import Refused
from umpire.core.names import counted, quote
from umpire.game.scene import Figure, Gesture, Preview
from umpire.game.scenery import sight_line
from umpire.rules.odc import actions as act
from umpire.rules.odc.battle import assault, sequence, shooting, support
from umpire.rules.odc.battle.engagements import Engagement, engagement_of, engagements
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.show import moves, opportunity, placing
from umpire.rules.odc.show.gestures import picked_unit, selected_unit, spot
from umpire.rules.odc.show.scene import contacts
from umpire.rules.odc.show.words import fight_odds, names, odds_note, shot_words

Previewer = Callable[[Battle, Gesture], Preview]


def preview(battle: Battle, gesture: Gesture) -> Preview:
    """The action is tried on the view with throwaway dice, so a preview never offers what the rules refuse."""
    previewer = _PREVIEWERS[sequence.question(battle)].get(gesture.offer.partition(":")[0])
    if previewer is None:
        raise Refused(f"{quote(gesture.offer)} is not on offer now.", "O2")
    shown = previewer(battle, gesture)
    try:
        if shown.action:
            sequence.decide(battle, shown.action, Seeded(""))
    except Refused as refusal:
        return replace(shown, action=None, text=str(refusal))
    return shown


def _fire(battle: Battle, gesture: Gesture) -> Preview:
    return shot(battle, battle.standing(selected_unit(battle, gesture)), battle.standing(picked_unit(battle, gesture)))


def shot(battle: Battle, firer: Unit, target: Unit, *, named: bool = False) -> Preview:
    """The firer is `named` for a player who has not selected it."""
    figures = sight_line(battle.setting.table, battle.at(firer), battle.at(target))
    try:
        aimed = shooting.aim(battle, firer, target)
        harm = battle.setting.chances.shot(aimed)
    except Refused as refusal:
        return Preview(None, str(refusal), figures)
    text = f"{f'{firer} fires' if named else 'Fire'} at {target} {shot_words(battle, aimed, harm)}"
    return Preview(act.Fire(firer.id, target.id), text, figures, notes={target.id: odds_note(harm)})


def _strike(battle: Battle, gesture: Gesture) -> Preview:
    name, angle = gesture.offer.partition(":")[2], (gesture.angle or 0) % 360
    return strike(battle, act.Strike(name, spot(battle, gesture), angle))


def strike(battle: Battle, action: act.Strike) -> Preview:
    area = support.impact_area(battle, support.named(battle, action.name), action.at, action.angle)
    figures: tuple[Figure, ...] = (Figure("template", (area.corners(),)),)
    try:
        name, _, spotter = support.lay(battle, action)
    except Refused as refusal:
        return Preview(None, str(refusal), figures)
    units, guns = support.under(battle, area), support.flak(battle, area)
    notes = {unit.id: odds_note(support.harm_to(battle, name, unit, len(guns))) for unit in units}
    spotting = f", spotted by {spotter}" if spotter else ""
    flak = f" {names(guns)} will fire first." if guns and not spotter else ""
    text = f"{name} on {names(units)}{spotting}.{flak} Labels give the chance to hit, then to kill."
    return Preview(action, text, figures, notes=notes)


def _fight(battle: Battle, gesture: Gesture) -> Preview:
    whole = {f"fight:{number}": fight.in_contact for number, fight in enumerate(engagements(battle))}
    return fighting(battle, engagement_of(battle, whole.get(gesture.offer) or [*map(battle.unit, gesture.picked)]))


def fighting(battle: Battle, fight: Engagement) -> Preview:
    text = f"{names(fight.attackers + fight.support)} against {names(fight.defenders)}: {fight_odds(battle, fight)}."
    return Preview(act.Fight(tuple(unit.id for unit in fight.in_contact)), text, tuple(contacts(battle, [fight])))


def _lose(battle: Battle, gesture: Gesture) -> Preview:
    units = gesture.picked or (gesture.offer.partition(":")[2],)
    return Preview(act.Lose(units), f"Give up {names(map(battle.unit, units))}.")


def _advance(battle: Battle, gesture: Gesture) -> Preview:
    assert battle.rout
    steps = assault.advances(battle, gesture.picked or battle.rout.winners)
    figures = tuple(Figure("path", ((battle.poses[unit].at, at),)) for unit, at in steps.items())
    return Preview(act.TakeGround(gesture.picked or tuple(steps)), f"Move up {counted(len(steps), 'unit')}.", figures)


def _go_first(battle: Battle, gesture: Gesture) -> Preview:
    side = battle.side if gesture.offer == "first" else battle.setting.enemy_of[battle.side]
    return Preview(act.GoFirst(side), f"First this turn: {side}.")


def _end(battle: Battle, gesture: Gesture) -> Preview:
    return Preview(act.EndPhase(), f"End {sequence.PHASE_NAMES[battle.phase]}.")


_DEPLOYING: dict[str, Previewer] = {
    "place": placing.place,
    "face": placing.face,
    "mount": placing.load,
    "dismount": placing.unload,
    "auto": placing.set_up_for_me,
    "overwatch": opportunity.give_order,
    "end": _end,
}
_PREVIEWERS: dict[str, dict[str, Previewer]] = {
    "set-up": _DEPLOYING,
    "reinforcements": _DEPLOYING,
    "initiative": {"first": _go_first, "second": _go_first},
    "move-fire": {
        "move": moves.move,
        "face": moves.face,
        "assault": moves.assault,
        "mount": moves.mount,
        "dismount": moves.dismount,
        "leave": moves.leave,
        "fire": _fire,
        "overwatch": opportunity.give_order,
        "end": _end,
    },
    "opportunity": {
        "shoot": opportunity.shoot,
        "best": opportunity.shoot,
        "hold": opportunity.hold,
        "hold-phase": opportunity.hold,
        "overwatch": opportunity.give_order,
    },
    "artillery": {"strike": _strike, "end": _end},
    "air": {"strike": _strike, "end": _end},
    "close-combat": {"fight": _fight, "split": _fight},
    "losses": {"lose": _lose},
    "advance": {
        "advance": _advance,
        "advance-some": _advance,
        "stay": lambda *_: Preview(act.TakeGround(), "Stay."),
    },
}
