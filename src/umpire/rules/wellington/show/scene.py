"""The battle as a scene: pieces, markers, the clock and the standing."""

from collections.abc import Iterator

from umpire.core.names import counted
from umpire.game.scene import Figure, Scene
from umpire.game.scenery import clock_of
from umpire.ground.hex_maps import Hex
from umpire.rules.wellington.battle import armies, placing
from umpire.rules.wellington.battle.events import Phase
from umpire.rules.wellington.battle.state import FIRE_PHASES, STRIKERS_PHASES, Battle
from umpire.rules.wellington.battle.turns import HALF_TURN, PHASE_NAMES
from umpire.rules.wellington.scenario import Objective
from umpire.rules.wellington.show import pieces, questions
from umpire.rules.wellington.show.figures import area, thrust, track
from umpire.rules.wellington.show.words import side_number

ANCHOR_RADIUS = 110


def scene(battle: Battle) -> Scene:
    phases = HALF_TURN if battle.turn else tuple(phase for phase in PHASE_NAMES if phase == battle.phase)
    return Scene(
        clock=clock(battle),
        side=None if battle.result else side_number(battle, battle.side),
        phase="" if battle.result else PHASE_NAMES.get(battle.phase, ""),
        phases=tuple(PHASE_NAMES[phase] for phase in phases),
        actors=tuple(_actor(battle, phase) for phase in phases),
        pieces=tuple(pieces.pieces(battle)),
        figures=tuple(_figures(battle)),
        standing=tuple(tuple(standing_of(battle, side)) for side in battle.setting.scenario.seats),
    )


def clock(battle: Battle) -> str:
    turn = clock_of(battle.setting.scenario, battle.turn, is_over=bool(battle.result))
    return f"{turn}, {battle.setting.time_of(battle.turn)}" if battle.turn and not battle.result else turn


def _actor(battle: Battle, phase: Phase) -> int | None:
    side = battle.striker if phase in STRIKERS_PHASES else battle.mover
    return None if phase in FIRE_PHASES else side_number(battle, side)


def _figures(battle: Battle) -> Iterator[Figure]:
    for objective in battle.setting.scenario.objectives:
        yield from _objective(battle, objective)
    for anchor in (anchor for anchor in battle.setting.sheets if anchor not in battle.revealed):
        at = battle.ground.plan.center_of(battle.setting.scenario.anchors[anchor])
        yield Figure("unknown", ((at,),), ANCHOR_RADIUS, anchor)
    yield from (track(battle, "guns", [pose.guns]) for pose in battle.poses.values() if pose.guns)
    if not battle.result:
        yield from _zones(battle)
        yield from _charges(battle)
        yield from questions.figures(battle)


def _objective(battle: Battle, objective: Objective) -> Iterator[Figure]:
    """An outline for each holder's part, and one label under them all."""
    parts: dict[str | None, list[Hex]] = {}
    for place, hexes in objective.places.items():
        parts.setdefault(battle.holders.get(place), []).extend(hexes)
    worth = f"{counted(objective.points, 'point')}{' a hex' * objective.each_hex}"
    label = worth if battle.setting.scenario.victory.is_scored else ""
    for holder, held in sorted(parts.items(), key=lambda part: max(at[2:] for at in part[1]), reverse=True):
        yield area(battle, "prize", held, label, side_number(battle, holder) if holder else None)
        label = ""


def _zones(battle: Battle) -> Iterator[Figure]:
    """It does not ask where a unit is, since that may be a secret."""
    timetable, is_placing = battle.timetable, battle.phase in ("set-up", "formation")
    units = (battle.unit(unit) for unit, turn in timetable.entered.items() if is_placing and turn == battle.turn)
    zoned = {timetable.zones[u.brigade_key]: u for u in units if u.side == battle.mover and not u.troops.at}
    for name, unit in zoned.items():
        yield area(battle, "zone", placing.zone_of(battle, unit), name, side_number(battle, unit.side))


def _charges(battle: Battle) -> Iterator[Figure]:
    if battle.charges:
        yield area(battle, "charge-zone", {at for charge in battle.charges.values() for at in charge.zone})
    for unit, charge in battle.charges.items():
        if unit in battle.poses and charge.target in battle.poses and not battle.tasks:
            yield thrust(battle, "threat", battle.poses[unit].at, battle.poses[charge.target].at)


def standing_of(battle: Battle, side: str) -> Iterator[str]:
    """Nothing here needs a map."""
    setting, tally = battle.setting, armies.tallies(battle)[side]
    own = [army for army in setting.armies if army[0] == side]
    morale = " + ".join(str(battle.morale[army]) for army in own)
    yield f"morale {morale}" + f", {counted(tally.points, 'point')}" * setting.scenario.victory.is_scored
    for army in own:
        whose, markers = f"{army[1]}: " * (len(own) > 1), setting.reserve_markers(army, battle.fallen)
        yield from () if battle.morale[army] else [f"{whose}Demoralised"]
        yield f"{whose}{armies.markers_left(battle, army)}/{markers} reserve markers"
    brigades = armies.brigades_in_play(battle, side)
    yield f"{sum(brigade in battle.active for brigade in brigades)}/{len(brigades)} brigades active"
    yield from [f"{counted(tally.lost, 'unit')} lost"] * bool(tally.lost)
    yield from (f"Holds {name}" for name in sorted(tally.held))
    for group in () if battle.result else setting.groups[side]:
        if prospect := battle.timetable.prospect(group, battle.turn):
            yield f"{group.formation.name}: {prospect}"
