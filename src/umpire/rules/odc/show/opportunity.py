"""O19 on the screen: a shot at a mover, holding fire, and standing orders."""

from collections.abc import Iterator, Sequence

from pydantic import TypeAdapter, ValidationError

from umpire.core.errors import Refused
from umpire.game.scene import Blank, Gesture, Offer, Preview, Prompt
from umpire.game.scenery import sight_line
from umpire.ground.measure import distance
from umpire.rules.odc.actions import HoldFire, OpportunityFire, Overwatch, Watch
from umpire.rules.odc.battle import overwatch, sequence
from umpire.rules.odc.battle.overwatch import Chance
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.show.pieces import piece
from umpire.rules.odc.show.words import TARGETS, WHEN, names, odds_note, shot_words, watch_words

LEAST = {"0": "Any chance", **{str(percent): f"{percent}% or more" for percent in (5, 10, 15, 20, 25, 30, 40, 50)}}
_WATCH = TypeAdapter(Watch)


def prompt(battle: Battle, lesson: str) -> Prompt:
    assert battle.halt
    firers = dict.fromkeys(chance.firer.id for chance in overwatch.open_chances(battle))
    text = f"{battle.unit(battle.halt.unit)} is moving. Take opportunity fire at a point of its path, or hold."
    lesson = lesson or ("" if battle.watches else "An Overwatch order saves being asked.")
    return Prompt(text, tuple(firers), lesson=lesson)


def offers(battle: Battle, selected: Sequence[str]) -> Iterator[Offer]:
    chances = _of(battle, selected)
    firers = dict.fromkeys(chance.firer for chance in chances)
    bests = (overwatch.best_of(chance for chance in chances if chance.firer is firer) for firer in firers)
    notes = {best.firer.id: odds_note(best.harm) for best in bests if best}
    advice = "Choose a point of the path, after the firer if you like. Labels give the chance to hit, then to kill."
    yield Offer("shoot", "Fire", "point", advice, direct=True, notes=notes)
    if best := overwatch.best_of(chances):
        yield Offer("best", "Best shot", help=f"{best.firer}, {odds_note(best.harm)}.")
    yield Offer("hold-phase", "Hold all phase")
    yield from order_form(battle, selected)
    yield Offer("hold", "Hold fire", ends=True)


def order_form(battle: Battle, selected: Sequence[str]) -> Iterator[Offer]:
    """For the selected units, or with none for all."""
    if battle.setting.options.opportunity_fire == "off" or not (units := _to_order(battle, selected)):
        return
    now, heading = battle.watches.get(units[0].id, overwatch.USUAL), f"Overwatch: {names(units)}"
    blanks = (
        Blank("when", heading, "When an enemy moves in sight", WHEN, now.when),
        Blank("targets", heading, "Only at", TARGETS, now.targets),
        Blank(
            "least",
            heading,
            "Least chance to kill",
            {**LEAST, str(now.least): LEAST.get(str(now.least), f"{now.least}% or more")},
            str(now.least),
        ),
    )
    advice = "A standing order for opportunity fire. The enemy is not told."
    yield Offer("overwatch", "Overwatch…", "form", advice, blanks=blanks)


def give_order(battle: Battle, gesture: Gesture) -> Preview:
    form = next(order_form(battle, gesture.selected), None)
    if form is None:
        raise Refused("There is no unit here to give an order for opportunity fire.", "O19")
    try:
        order = _WATCH.validate_python({blank.id: gesture.answers.get(blank.id, blank.value) for blank in form.blanks})
    except ValidationError:
        raise Refused("Answer each line with one of its choices.") from None
    return watching(battle, Overwatch(tuple(unit.id for unit in _to_order(battle, gesture.selected)), order))


def watching(battle: Battle, action: Overwatch) -> Preview:
    units, order = [battle.unit(unit) for unit in action.units], action.order
    silent = order.when == "ask" and any(unit.id in battle.hidden for unit in units)
    caution = " You are never asked for a hidden unit, since the pause would give it away." if silent else ""
    return Preview(action, f"{names(units)}: {watch_words(order)}.{caution}")


def shoot(battle: Battle, gesture: Gesture) -> Preview:
    """At the chance nearest to the gesture's point, or with none at the best."""
    chances = _of(battle, gesture.selected)
    if gesture.points:
        nearest = min((distance(chance.pose.at, gesture.points[-1]) for chance in chances), default=0)
        chances = [chance for chance in chances if distance(chance.pose.at, gesture.points[-1]) == nearest]
    if not (battle.halt and (chance := overwatch.best_of(chances))):
        raise Refused("No unit has a shot at the mover.", "O19")
    mover, line = (
        battle.unit(battle.halt.unit),
        sight_line(battle.setting.table, battle.at(chance.firer), chance.pose.at),
    )
    text = f"{chance.firer} fires at {mover} {shot_words(battle, chance.shot, chance.harm)}"
    return Preview(OpportunityFire(chance.firer.id, chance.pose.at), text, line, (piece(battle, mover, chance.pose),))


def hold(battle: Battle, gesture: Gesture) -> Preview:
    if gesture.offer == "hold":
        return Preview(HoldFire(), "Let it go by.")
    return Preview(HoldFire("phase"), "Do not ask again in this phase.")


def _of(battle: Battle, selected: Sequence[str]) -> list[Chance]:
    """The chances of the selected units, if they have any, or else everyone's."""
    chances = overwatch.open_chances(battle)
    return [chance for chance in chances if chance.firer.id in selected] or chances


def _to_order(battle: Battle, selected: Sequence[str]) -> list[Unit]:
    own = battle.on_table(sequence.asked(battle)) if battle.halt else battle.at_hand()
    return [unit for unit in own if unit.id in selected] or own
