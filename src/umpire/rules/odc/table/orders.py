"""The slip of one unit, and those of the things that it can do without a die."""

from collections.abc import Iterator

from umpire.core.errors import Refused
from umpire.core.forms import YES, Answers, Choice, Question, listed
from umpire.core.names import counted
from umpire.game.slips import Deed, Group, Slip
from umpire.rules.odc.battle.movement import cannot_move
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.sequence import question
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.show.pieces import details_of, rating_of
from umpire.rules.odc.show.words import share, side_number
from umpire.rules.odc.table import actions as act
from umpire.rules.odc.table import fighting, moving, sequence
from umpire.rules.odc.table.overview import by_formation, chip, marks_on


def unit_slip(battle: Battle, answers: Answers) -> Slip:
    unit = battle.standing(battle.unit(answers.get("unit", "")))
    is_playing = question(battle) == "move-fire" and not battle.result
    refusal = fighting.cannot_fire(battle, unit) if is_playing else None
    moves = tuple(_moves(battle, unit))
    groups = [Group("Move", moves, _rates(battle, unit), "O5")] if moves else []
    groups += _targets(battle, unit) if is_playing and not refusal else ()
    card = ". ".join(details_of(battle.setting.rules, unit, battle.load_of(unit))) + "."
    groups.append(Group("In the books", (Deed("Correct by hand", {"deed": "correct", "subject": unit.id}),), card))
    said = (refusal.reason, refusal.rule) if refusal else ("", "")
    return Slip(str(unit), *said, settled=(rating_of(unit), *marks_on(battle, unit)), groups=tuple(groups))


def _rates(battle: Battle, unit: Unit) -> str:
    rates, allowance = battle.setting.rules.rates[unit.type.mover], battle.allowance(unit)
    rolled = f" This turn: {share(allowance)} of that." if battle.formation_id(unit) in battle.allowances else ""
    return ", ".join(f"{ground.replace('-', ' ')} {rate:g}" for ground, rate in rates.items() if rate) + "." + rolled


def _moves(battle: Battle, unit: Unit) -> Iterator[Deed]:
    if battle.result or unit.side != battle.side or question(battle) not in ("move-fire", *sequence.DEPLOYING):
        return
    if battle.phase != "move-fire" or not cannot_move(battle, unit):
        yield from _marches(battle, unit) if battle.phase == "move-fire" else ()
        yield from _loading(battle, unit)
    if battle.phase == "move-fire" and moving.may_stray(battle, unit):
        yield Deed("Out of command", {"deed": "stray", "unit": unit.id}, at_once=True)


def _marches(battle: Battle, unit: Unit) -> Iterator[Deed]:
    move, short = {"deed": "move", "units": unit.id}, battle.firing_move(unit)
    if short and not moving.has_moved(battle, unit):
        note = "after firing" if unit.id in battle.fired else "and may fire"
        yield Deed(f"Moved up to {share(short)}", move | {"short": YES}, note, at_once=True)
    if unit.id not in battle.fired and not unit.type.flies and battle.spent.get(unit.id, 0) <= short:
        yield Deed("Moved farther" if short else "Moved", move, at_once=True)
    leaving = {"deed": "leave", "units": unit.id}
    for road in battle.setting.roads.values():
        yield Deed(
            f"Leave for {road.end}", leaving | {"to": road.end}, f"{road.edge} edge, {counted(road.turns, 'turn')}"
        )
    if not battle.setting.name and battle.spirit(unit) == "retreat":
        yield Deed("Leave the table", leaving, "for good")


def _loading(battle: Battle, unit: Unit) -> Iterator[Deed]:
    cost = f"{share(battle.setting.mounting)} of a move" if battle.phase == "move-fire" else ""
    if load := battle.load_of(unit):
        yield Deed(f"Unload {load}", {"deed": "unload", "carrier": unit.id}, cost, at_once=True)
    elif unit.type.on_foot or unit.type.transport:
        friends = battle.on_table(unit.side)
        pairs = ((unit, other) if unit.type.on_foot else (other, unit) for other in friends)
        for rider, carrier in pairs:
            if rider.type.on_foot and carrier.type.transport and carrier.id not in battle.loads:
                label = f"Mount {carrier}" if rider is unit else f"Load {rider}"
                yield Deed(label, {"deed": "load", "unit": rider.id, "carrier": carrier.id}, cost, at_once=True)


def _targets(battle: Battle, firer: Unit) -> Iterator[Group]:
    targets = [target for target in battle.enemies(firer.side) if _may_fire_at(battle, firer, target)]
    verb = "Fire at" if firer.side == battle.side else "Opportunity fire at"
    for (side, name), units in by_formation(battle, targets):
        deeds = (chip(battle, unit, {"deed": "fire", "unit": firer.id, "target": unit.id}) for unit in units)
        yield Group(f"{verb} {name}", tuple(deeds), side=side_number(battle, side))
    if not targets:
        yield Group("It can harm none of the enemy's units.", rule="OR9")


def _may_fire_at(battle: Battle, firer: Unit, target: Unit) -> bool:
    try:
        shot = fighting.aim(battle, act.Shoot(firer.id, target.id, 0))
    except Refused:
        return False
    return (shot.weapon, shot.target.armor) in battle.setting.armies.reach


def march_slip(battle: Battle, answers: Answers) -> Slip:
    return Slip("Move", action=act.March(listed(answers.get("units", "")), answers.get("short") == YES))


def load_slip(battle: Battle, answers: Answers) -> Slip:
    return Slip("Mount", action=act.Load(answers.get("unit", ""), answers.get("carrier", "")))


def unload_slip(battle: Battle, answers: Answers) -> Slip:
    return Slip("Dismount", action=act.Unload(answers.get("carrier", "")))


def stray_slip(battle: Battle, answers: Answers) -> Slip:
    return Slip("Out of command", action=act.Stray(answers.get("unit", "")))


def leave_slip(battle: Battle, answers: Answers) -> Slip:
    to, units = answers.get("to"), listed(answers.get("units", ""))
    able = [unit for unit in battle.on_table(battle.side) if not cannot_move(battle, unit)]
    return Slip(
        f"Leave for {to}" if to else "Leave the table",
        "Choose each unit whose move has brought it to the edge. A load goes with its carrier.",
        "OH10" if to else "O22",
        questions=(pick(battle, "units", "Who leaves", able),),
        action=act.Leave(units, to) if units else None,
        verb=f"{counted(len(units), 'unit')} off the table",
        lacks="Choose who leaves.",
    )


def pick(battle: Battle, name: str, label: str, units: list[Unit]) -> Question:
    def choice(unit: Unit) -> Choice:
        aboard = f"aboard {battle.bearer(unit.id)}" if unit.id not in battle.poses else ""
        note = " · ".join(filter(None, (rating_of(unit), aboard, "damaged" * (unit.id in battle.damaged))))
        return Choice(unit.id, str(unit), note, battle.formation_id(unit)[1])

    return Question(name, label, "several", tuple(map(choice, units)))
