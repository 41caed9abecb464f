"""The facts in a battle's books that the players can put right by hand."""

from collections.abc import Iterator
from typing import Any

from umpire.game.corrections import Corrected, Fact, Subject
from umpire.game.table_facts import (
    GAME,
    Entry,
    common_subjects,
    entry,
    holder_entries,
    put_right,
    result_entry,
    turn_entry,
    whether,
    word,
)
from umpire.game.victory import Result
from umpire.rules.odc.battle import support
from umpire.rules.odc.battle.bookkeeping import loads_of, restated, without
from umpire.rules.odc.battle.command import RATINGS
from umpire.rules.odc.battle.morale import checks_owed, losses, survivors
from umpire.rules.odc.battle.roster import FormationId, Unit
from umpire.rules.odc.battle.sequence import PHASE_NAMES
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.damage import SURVIVES_A_HIT
from umpire.rules.odc.morale import SPIRITS
from umpire.rules.odc.show.words import side_number
from umpire.rules.odc.table.moving import SOMEWHERE, has_moved, leash
from umpire.rules.odc.table.sequence import HALF_TURN

FIT, DAMAGED, DESTROYED, AWAY = "unharmed", "damaged", "destroyed", "off the table"


def subjects(battle: Battle) -> Iterator[Subject]:
    yield from common_subjects(battle.setting.scenario)
    for (side, name), standing in battle.formations.items():
        number, group = side_number(battle, side), f"{side}: {name}"
        yield Subject(group, name, group, number)
        yield from (Subject(unit, str(battle.unit(unit)), group, number) for unit in standing.members)
    for side, forces in battle.setting.sides.items():
        if forces.batteries or forces.air:
            yield Subject(side + " support", f"{side} support", f"{side}: batteries and air", side_number(battle, side))


def facts(battle: Battle, subject: str) -> list[Fact]:
    return [each.fact for each in _entries(battle, subject)]


def corrected(battle: Battle, correction: Corrected) -> Battle:
    return put_right(_entries(battle, correction.subject), correction)


def _entries(battle: Battle, subject: str) -> Iterator[Entry[Battle]]:
    if subject in battle.setting.units:
        return _of_a_unit(battle, battle.unit(subject))
    if formation := next((f for f in battle.formations if ": ".join(f) == subject), None):
        return _of_a_formation(battle, formation)
    if subject.endswith(" support"):
        return _of_support(battle, subject.removesuffix(" support"))
    if subject == GAME:
        return _of_the_game(battle)
    return holder_entries(battle.setting.scenario, battle.holders, lambda now: battle.but(holders=now))


def _mark(battle: Battle, name: str, field: str, member: object, value: object = None) -> Entry[Battle]:
    """Whether something is in one of the state's sets; or with a `value` for it, in one of its mappings."""
    held: Any = getattr(battle, field)
    if value is None:
        marked, unmarked = held | {member}, held - {member}
    else:
        marked, unmarked = {**held, member: value}, without(held, str(member))
    return whether(name, member in held, lambda now: battle.but(**{field: marked if now else unmarked}))


def _of_the_game(battle: Battle) -> Iterator[Entry[Battle]]:
    scenario = battle.setting.scenario
    if battle.turn and not battle.setting.name:
        yield turn_entry(scenario, battle.turn, lambda turn: battle.but(turn=turn))
    if battle.turn and battle.phase != "initiative" and not battle.result:
        if not battle.setting.name:
            yield word("side to play", battle.side, scenario.seats, lambda side: _handed_to(battle, side))
            yield word("side that opened the turn", battle.first, scenario.seats, lambda side: battle.but(first=side))
        phases = {PHASE_NAMES.get(phase, "Finished"): phase for phase in HALF_TURN}
        yield entry("phase", battle.phase, phases, lambda phase: battle.but(phase=phase, used=frozenset(), rout=None))
    if not battle.setting.name:
        yield result_entry(scenario, battle.result, lambda now: judged(battle, now))


def _handed_to(battle: Battle, side: str) -> Battle:
    return battle.in_a_fresh_half(battle.first).but(side=side, used=frozenset(), rout=None)


def judged(battle: Battle, result: Result | None) -> Battle:
    """A game that is taken up again goes back to its last phase, or it would only end once more."""
    return battle.but(result=result, phase="close-combat" if battle.phase == "end" and battle.turn else battle.phase)


def _of_support(battle: Battle, side: str) -> Iterator[Entry[Battle]]:
    forces = battle.setting.sides[side]
    if side == battle.side and battle.phase in ("artillery", "air"):
        names = support.on_call(battle.but(used=frozenset()))
        yield from (_mark(battle, f"{name} used this turn", "used", name) for name in names)
    yield from (_mark(battle, f"{point.name} shot down", "shot_down", (side, point.name)) for point in forces.air)


def _of_a_formation(battle: Battle, formation: FormationId) -> Iterator[Entry[Battle]]:
    standing, options = battle.formations[formation], battle.setting.options
    if (formation[0], battle.setting.units_of(*formation)[0].formation) in battle.setting.formations and _arrives(
        battle, formation
    ):
        yield whether("has arrived", formation in battle.arrived, lambda now: _arrived(battle, formation, now))
    if options.morale == "on":
        yield word("morale", standing.spirit, SPIRITS, lambda now: restated(battle, formation, spirit=now))
        lost, most = losses(battle, formation), len(checks_owed(restated(battle, formation, checked=0), formation))
        counts = {str(count): count for count in range(most + 1)}
        owed = len(checks_owed(battle, formation))
        yield entry("checks owed", owed, counts, lambda now: restated(battle, formation, checked=lost - now))
    if options.command == "on":
        units = {str(unit): unit.id for unit in (battle.unit(standing.hq), *survivors(battle, formation))}
        yield entry("HQ", standing.hq, units, lambda now: restated(battle, formation, hq=now))
        yield word("command rating", standing.rating, RATINGS, lambda now: restated(battle, formation, rating=now))


def _arrives(battle: Battle, formation: FormationId) -> bool:
    return battle.setting.units_of(*formation)[0].formation.arrives is not None


def _arrived(battle: Battle, formation: FormationId, has_arrived: bool) -> Battle:
    units = [unit for unit in battle.setting.units_of(*formation) if unit.id not in battle.destroyed]
    for unit in units:
        battle = lifted(battle, unit.id)
    if not has_arrived:
        return battle.but(arrived=battle.arrived - {formation})
    loads = {carrier: load for carrier, load in loads_of(units).items() if carrier not in battle.destroyed}
    poses = {unit.id: SOMEWHERE for unit in units if unit.id not in loads.values()}
    return battle.but(
        arrived=battle.arrived | {formation}, poses={**battle.poses, **poses}, loads={**battle.loads, **loads}
    )


def _of_a_unit(battle: Battle, unit: Unit) -> Iterator[Entry[Battle]]:
    states = FIT, *([DAMAGED] if unit.type.armor in SURVIVES_A_HIT else []), DESTROYED, AWAY
    yield word("state", state_of(battle, unit), states, lambda now: _restored(battle, unit, now))
    if battle.bearer(unit.id) in battle.poses and unit.type.on_foot:
        free = (
            c for c in battle.on_table(unit.side) if c.type.transport and battle.loads.get(c.id, unit.id) == unit.id
        )
        carriers = {"on foot": unit.id} | {f"aboard {carrier}": carrier.id for carrier in free}
        if len(carriers) > 1:
            yield entry("travel", battle.bearer(unit.id), carriers, lambda now: _aboard(battle, unit, now))
    if unit.id in battle.poses:
        yield from _marks(battle, unit)


def state_of(battle: Battle, unit: Unit) -> str:
    if unit.id in battle.destroyed:
        return DESTROYED
    return AWAY if battle.bearer(unit.id) not in battle.poses else DAMAGED if unit.id in battle.damaged else FIT


def _restored(battle: Battle, unit: Unit, state: str) -> Battle:
    one, is_here = frozenset({unit.id}), state_of(battle, unit) in (FIT, DAMAGED)
    battle = battle.but(destroyed=battle.destroyed - one, withdrawn=battle.withdrawn - one)
    if state == DESTROYED:
        return lifted(battle, unit.id).but(destroyed=battle.destroyed | one)
    if state == AWAY:
        return lifted(battle, unit.id).but(withdrawn=battle.withdrawn | one)
    battle = battle if is_here else battle.but(poses={**battle.poses, unit.id: SOMEWHERE})
    battle = battle.but(damaged=battle.damaged | one if state == DAMAGED else battle.damaged - one)
    formation = battle.formation_id(unit)
    return restated(battle, formation, checked=min(battle.formations[formation].checked, losses(battle, formation)))


def lifted(battle: Battle, unit: str) -> Battle:
    """Without a unit, or any close combat that it was in. A load that it had is left standing."""
    poses = without(battle.poses, unit) | ({battle.loads[unit]: SOMEWHERE} if unit in battle.loads else {})
    loads = {carrier: load for carrier, load in battle.loads.items() if unit not in (carrier, load)}
    rout = None if battle.rout and unit in (*battle.rout.at_risk, *battle.rout.losers) else battle.rout
    return battle.but(poses=poses, loads=loads, zones=without(battle.zones, unit), rout=rout)


def _aboard(battle: Battle, unit: Unit, bearer: str) -> Battle:
    battle = lifted(battle, unit.id)
    if bearer == unit.id:
        return battle.but(poses={**battle.poses, unit.id: SOMEWHERE})
    return battle.but(loads={**battle.loads, bearer: unit.id})


def _marks(battle: Battle, unit: Unit) -> Iterator[Entry[Battle]]:
    options = battle.setting.options
    doings = (
        "fired"
        if unit.id in battle.fired
        else "moved"
        if has_moved(battle, unit) or unit.id in battle.spent
        else "nothing"
    )
    yield word("this half-turn", doings, ("nothing", "moved", "fired"), lambda now: _having(battle, unit, now))
    yield _mark(battle, "in cover", "sheltered", unit.id)
    if options.suppression == "on":
        yield _mark(battle, "suppressed", "suppressed", unit.id, 2 if battle.phase == "move-fire" else 1)
    if options.opportunity_fire == "on":
        yield _mark(battle, "took opportunity fire", "hasty", unit.id)
    if options.command == "on" and unit.side == battle.side:
        yield _mark(battle, "out of command", "adrift", unit.id, leash(battle, unit))


def _having(battle: Battle, unit: Unit, done: str) -> Battle:
    """One that is marked as having fired has made all of its attacks."""
    spent = without(battle.spent, unit.id) | ({unit.id: battle.firing_move(unit) + 1} if done == "moved" else {})
    shots = (unit.id,) * (battle.setting.rules.modern.helicopter_attacks if unit.type.flies else 1)
    fired = without(battle.fired, unit.id) | ({unit.id: shots} if done == "fired" else {})
    first = battle.fired_first | {unit.id} if done == "fired" else battle.fired_first - {unit.id}
    return battle.but(spent=spent, fired=fired, fired_first=first)
