"""Previews of charges and volleys, with their exact odds."""

from dataclasses import replace

from umpire.core.errors import Refused
from umpire.core.names import percent
from umpire.game.scene import Figure, Gesture, Preview
from umpire.rules.ancients import melee
from umpire.rules.ancients.actions import Charge, Route, Shoot
from umpire.rules.ancients.battle import bouts, charges, volleys
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.shooting import missiles
from umpire.rules.ancients.show.moves import shown
from umpire.rules.ancients.show.selections import Selection
from umpire.rules.ancients.show.words import handful_words, names, order_words


def attack(battle: Battle, gesture: Gesture) -> Preview:
    selection, target = Selection(battle, gesture.selected), _target(battle, gesture)
    if selection.would_shoot(target):
        return volley(battle, selection.marks[target], target)
    try:
        return charge(battle, gesture)
    except Refused as refusal:
        shooters = (unit for unit in selection.units[:1] if unit.type.shoots)
        reasons = (volleys.cannot_shoot(battle, unit) or volleys.cannot_aim(battle, unit, target) for unit in shooters)
        raise next(filter(None, reasons), refusal) from None


def charge(battle: Battle, gesture: Gesture) -> Preview:
    selection = Selection(battle, gesture.selected)
    onsets = selection.charging(_target(battle, gesture))
    return charging(battle, charges.charge_of(battle, onsets, selection.giver), onsets)


def charging(battle: Battle, action: Charge, onsets: list[charges.Onset]) -> Preview:
    rules, fights = battle.rules, bouts.bouts_after(battle, onsets)
    first, odds = fights[0], [battle.setting.chances.of_bout(bout) for bout in fights]
    text = (
        f"{onsets[0].unit} charges {'the flank or rear of ' * first.flank}{onsets[0].target}: "
        f"{handful_words(melee.attack(first, rules))} against {handful_words(melee.defense(first, rules))}. "
        f"{percent(odds[0].wins)} to win, {percent(odds[0].loses)} to lose. "
        f"{f'With it: {names(onset.unit for onset in onsets[1:])}. ' * (len(onsets) > 1)}"
        f"{order_words(battle, action.commander, [onset.unit for onset in onsets])}"
    )
    notes = {onset.target.id: f"charge {percent(p.wins)}" for onset, p in reversed([*zip(onsets, odds, strict=True)])}
    preview = shown(battle, action, text, [Route(onset.unit.id, (onset.pose,)) for onset in onsets])
    return replace(preview, figures=preview.figures[:1], notes=notes)


def volley(battle: Battle, units: list[Unit], target: Unit) -> Preview:
    dice = " and ".join(
        handful_words(missiles(volleys.volley_of(battle, unit, target), battle.rules)) for unit in units
    )
    odds = f"{percent(volleys.damage_of(battle, units[0], target).takes_a_stand)} to take a stand"
    first = "The first has " if units[1:] else ""
    text = f"Shoot at {target} with {names(units)}: {dice}. {first}{odds}. Those who shoot move no more."
    flights = tuple(Figure("shot", ((battle.at(unit), battle.at(target)),)) for unit in units)
    return Preview(Shoot(tuple(unit.id for unit in units), target.id), text, flights)


def _target(battle: Battle, gesture: Gesture) -> Unit:
    if not gesture.picked:
        raise Refused("Choose an enemy unit.")
    return battle.standing(gesture.picked[0])
