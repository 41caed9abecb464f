"""The battle as a scene: counters, markers, the clock and the standing."""

from collections.abc import Iterator

from umpire.core.names import counted
from umpire.game.boards import EDGES
from umpire.game.scene import Figure, Mark, Scene
from umpire.game.scenery import clock_of, objective_figures
from umpire.ground.measure import ahead, along, distance
from umpire.rules.odc.battle import deployment, sequence
from umpire.rules.odc.battle.engagements import Engagement, engagements, touching
from umpire.rules.odc.battle.events import Phase
from umpire.rules.odc.battle.morale import survivors
from umpire.rules.odc.battle.objectives import tallies
from umpire.rules.odc.battle.roster import Unit
from umpire.rules.odc.battle.sequence import PHASE_NAMES
from umpire.rules.odc.battle.shooting import able_to_fire
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.show.pieces import piece
from umpire.rules.odc.show.words import side_number

HALF_TURN = ("move-fire", "artillery", "air", "close-combat")
DEPLOYING = ("set-up", "reinforcements")


def scene(battle: Battle, standing: tuple[tuple[str, ...], ...] | None = None) -> Scene:
    """A campaign gives its own `standing`."""
    phase, fights = _phase_in_hand(battle), engagements(battle)
    is_firing = phase == "move-fire" and not (battle.result or battle.halt)
    situation: dict[Unit, Mark] = dict.fromkeys(able_to_fire(battle) if is_firing else (), "can fire")
    situation |= {unit: "engaged" for fight in fights for unit in fight.in_contact}
    units = [*(unit for crowd in battle.troops.values() for unit in crowd.members), *_in_the_tray(battle)]
    phases = HALF_TURN if phase in (*HALF_TURN, "end") else (phase, *(HALF_TURN if battle.turn else ()))
    last = ["Morale"] if battle.turn and battle.setting.options.morale == "on" else []
    objectives = objective_figures(battle.setting.scenario, battle.setting.scenario, battle.holders)
    markers = *_exits(battle), *_zones(battle), *objectives, *_wrecks(battle), *_last_seen(battle)
    return Scene(
        clock=clock(battle),
        side=None if battle.result else side_number(battle, battle.side),
        phase="" if battle.result else PHASE_NAMES.get(phase, ""),
        phases=(*(PHASE_NAMES[name] for name in phases if name in PHASE_NAMES), *last),
        pieces=tuple(piece(battle, unit, battle.poses.get(unit.id), situation.get(unit)) for unit in units),
        figures=(*markers, *contacts(battle, fights), *_on_the_move(battle)),
        standing=standing or tuple(tuple(standing_of(battle, side)) for side in battle.setting.sides),
    )


def _phase_in_hand(battle: Battle) -> Phase:
    """Every half-turn opens with reinforcements, which are not worth naming when there are none."""
    return "move-fire" if battle.phase == "reinforcements" and not deployment.deployable(battle) else battle.phase


def _in_the_tray(battle: Battle) -> list[Unit]:
    """Units to be placed, or riders that may be chosen as losses."""
    if battle.rout and sequence.question(battle) == "losses":
        return [battle.unit(unit) for unit in battle.rout.at_risk if unit in battle.loads.values()]
    return deployment.waiting(battle) if battle.phase in DEPLOYING else []


def contacts(battle: Battle, fights: list[Engagement]) -> Iterator[Figure]:
    for fight in fights:
        pairs = ((a, d) for a in fight.attackers for d in fight.defenders if touching(battle, a, d))
        yield from (Figure("contact", ((battle.at(a), battle.at(d)),)) for a, d in pairs)


def clock(battle: Battle) -> str:
    return clock_of(battle.setting.scenario, battle.turn, is_over=bool(battle.result))


def _exits(battle: Battle) -> Iterator[Figure]:
    """Roads that share an edge each label a part of it."""
    width, depth = battle.setting.scenario.table.extent
    corners = (0, 0), (width, 0), (width, depth), (0, depth), (0, 0)
    for number, edge in enumerate(EDGES):
        start, end = corners[number : number + 2]
        roads = [road for road in battle.setting.roads.values() if road.edge == edge]
        for place, road in enumerate(roads):
            part = tuple(along(start, end, distance(start, end) * n // len(roads)) for n in (place, place + 1))
            yield Figure("exit", (part,), label=f"To {road.end}: {counted(road.turns, 'turn')}")


def _zones(battle: Battle) -> Iterator[Figure]:
    if battle.phase in DEPLOYING:
        names = sorted(
            {
                zone
                for unit, zone in battle.zones.items()
                if battle.unit(unit).side == battle.side and unit not in battle.hands_off
            }
        )
        for zone in map(battle.setting.scenario.zone_named, names):
            yield Figure("zone", (zone.outline,), label=zone.name, side=side_number(battle, battle.side))


def _wrecks(battle: Battle) -> Iterator[Figure]:
    for unit, at in battle.wrecks:
        yield Figure("wreck", ((at,),), battle.setting.base // 2, side=side_number(battle, battle.unit(unit).side))


def _last_seen(battle: Battle) -> Iterator[Figure]:
    for unit, (at, turn) in battle.last_seen.items() if not battle.result else ():
        label, side = f"{battle.unit(unit)}, turn {turn}", side_number(battle, battle.unit(unit).side)
        yield Figure("last-seen", ((at,),), battle.setting.base // 2, label, side)


def _on_the_move(battle: Battle) -> Iterator[Figure]:
    """A ring around the mover that may be fired at, and the path that it means to take."""
    if move := battle.halt:
        start = battle.poses[move.unit].at
        yield Figure("template", (tuple(ahead(start, turn, battle.setting.base) for turn in range(0, 360, 15)),))
        yield Figure("path", ((start, *move.path),), side=side_number(battle, battle.side))


def standing_of(battle: Battle, side: str) -> Iterator[str]:
    tally, forces = tallies(battle)[side], battle.setting.sides[side]
    yield counted(tally.points, "point")
    if objectives := battle.setting.scenario.objectives:
        yield f"{tally.objectives} of {counted(len(objectives), 'objective')}"
    yield f"{tally.lost} of {counted(len(battle.setting.forces[side]), 'unit')} lost"
    if battle.result:
        return
    if hidden := sum(battle.unit(unit).side == side for unit in battle.hidden if battle.turn):
        yield f"{counted(hidden, 'unit')} hidden"
    yield from prospects(battle, side)
    for air_point in forces.air:
        turns = [str(turn) for turn in air_point.turns if turn >= battle.turn]
        if (side, air_point.name) not in battle.shot_down and (turns or not air_point.turns):
            yield f"{air_point.name}: {'turn ' + ', '.join(turns) if turns else 'every turn'}"


def prospects(battle: Battle, side: str) -> Iterator[str]:
    """The side's formations that are shaken, or still to come."""
    for (owner, name), standing in battle.formations.items():
        if owner == side and standing.spirit != "good" and survivors(battle, (side, name)):
            yield f"{name}: {'in retreat' if standing.spirit == 'retreat' else 'wavering'}"
    for formation in battle.setting.sides[side].formations:
        if (due := formation.arrives) and (side, formation.name) not in battle.arrived:
            yield f"{formation.name}: {f'on {due.roll}+ from' if due.roll else 'on'} turn {due.turn}"
