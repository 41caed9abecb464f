"""The actions on offer."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from umpire.core.names import counted, percent
from umpire.game.scene import Blank, Offer
from umpire.rules.ancients.actions import Pose
from umpire.rules.ancients.battle import bouts, orders, placing, rivers, room, volleys
from umpire.rules.ancients.battle.charges import Onset
from umpire.rules.ancients.battle.setting import Unit
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.show.selections import Selection

REAL, FALSE = "real", "false"


def offers(battle: Battle, selected: Sequence[str]) -> list[Offer]:
    if battle.phase == "fords":
        return [_fords(battle)]
    if battle.phase != "orders":
        return list(_placing(battle, selected))
    selection = Selection(battle, selected)
    ending = Offer(
        "end", "End the turn", help="Units that have not shot do so, and then every melee is fought.", ends=True
    )
    return [*_riding(selection), *_moving(selection), *_attacking(selection), ending]


def _fords(battle: Battle) -> Offer:
    hidden = battle.setting.scenario.hidden_fords
    real = hidden.real if hidden else 0
    heading, choices = f"Make {counted(real, 'ford')} real", {REAL: "A real ford", FALSE: "Too deep"}
    blanks = (
        Blank(name, heading, name, choices, REAL if n < real else FALSE) for n, name in enumerate(battle.setting.fords)
    )
    return Offer("fords", "Choose the fords", "form", ends=True, blanks=tuple(blanks))


def _placing(battle: Battle, selected: Sequence[str]) -> Iterator[Offer]:
    if units := [unit for unit in placing.deployable(battle) if unit.id in selected]:
        yield Offer(
            "place", "Place", "point", "Choose a place in the zone. Beside a friend, it joins the line.", direct=True
        )
        if len(units) == 1 and (pose := battle.poses.get(units[0].id)):
            yield from _reforming(battle, units[0], pose)
    if placing.any_place(battle):
        yield Offer("place-all", "Place them for me")
    else:
        yield Offer("end", "On to the orders" if battle.turn else "Finish setting up", ends=True)


def _reforming(battle: Battle, unit: Unit, pose: Pose) -> Iterator[Offer]:
    if not placing.cannot_place(battle, unit, replace(pose, column=not pose.column), room.others(battle, [unit])):
        yield Offer("reform", "Form line" if pose.column else "Form column")


def _riding(selection: Selection) -> Iterator[Offer]:
    battle = selection.battle
    if not selection.units and selection.commander in orders.able_to_ride(battle):
        yield Offer(
            "ride", "Ride", "point", f"Up to {battle.rules.command.ride:g}, once a turn, with no roll.", direct=True
        )


def _moving(selection: Selection) -> Iterator[Offer]:
    battle, units = selection.battle, selection.movers
    if not units:
        return
    yield Offer("move", "Move", "path", "Choose a place. Turn the handle to set the facing.", direct=True)
    if rivers.able_to_cross(battle, units):
        yield Offer("cross", "Cross the river", help="It takes the whole turn, and needs no order.")
    if battle.poses[units[0].id].column:
        yield Offer("in-line", "Deploy into line", "path", "Choose the middle of the line.")
    else:
        yield Offer(
            "in-column", "March in column", "path", "Choose a place. A column finds its way by roads and bridges."
        )


def _attacking(selection: Selection) -> Iterator[Offer]:
    battle = selection.battle
    if not (selection.units and battle.troops[battle.enemy]):
        return
    charging = {target.id: _charge_note(battle, onsets) for target, onsets in selection.charges.items()}
    marks = ((target, units) for target, units in selection.marks.items() if selection.would_shoot(target))
    shooting = {target.id: _shot_note(battle, units, target) for target, units in marks}
    enemies = tuple(unit.id for unit in battle.troops[battle.enemy])
    help = "Choose a labeled enemy. A charge shows its chance to win, and a shot the hits to expect." * bool(
        charging or shooting
    )
    yield Offer("attack", "Attack", "pick", help, direct=True, pieces=enemies, notes=charging | shooting)
    if charging.keys() & shooting.keys():
        yield Offer("charge", "Charge", "pick", "Choose the enemy to charge.", pieces=tuple(charging), notes=charging)


def _charge_note(battle: Battle, onsets: Sequence[Onset]) -> str:
    bout = bouts.bouts_after(battle, onsets)[0]
    return f"{'flank' if bout.is_flanked else 'charge'} {percent(battle.setting.chances.of_bout(bout).wins)}"


def _shot_note(battle: Battle, units: Sequence[Unit], target: Unit) -> str:
    return f"{sum(volleys.damage_of(battle, unit, target).hits for unit in units):.1f} hits"
