"""The battle as a scene: blocks, markers, the clock and the standing."""

from collections.abc import Iterator

from umpire.core.names import counted
from umpire.game.scene import Figure, Scene
from umpire.game.scenery import clock_of, objective_figures
from umpire.ground.measure import middle
from umpire.rules.ancients.battle import placing, rivers
from umpire.rules.ancients.battle.events import Contact, Phase
from umpire.rules.ancients.battle.sequence import PHASE_NAMES, PLACING
from umpire.rules.ancients.battle.state import Battle
from umpire.rules.ancients.show.pieces import commander_piece, piece
from umpire.rules.ancients.show.words import side_number

HALF_TURN: tuple[Phase, ...] = "arrivals", "orders", "shooting", "melee"


def scene(battle: Battle) -> Scene:
    setting, is_placing = battle.setting, battle.phase in PLACING and not battle.result
    units = (*battle.blocks, *(placing.waiting(battle) if is_placing else ()))
    commanders = (commander_piece(battle, setting.commanders[name], at) for name, at in battle.posts.items())
    return Scene(
        clock=clock(battle),
        side=None if battle.result else side_number(battle, battle.side),
        phase="" if battle.result else PHASE_NAMES.get(battle.phase, ""),
        phases=phases(battle),
        pieces=(*(piece(battle, unit, battle.poses.get(unit.id)) for unit in units), *commanders),
        figures=(
            *(_zones(battle) if is_placing else ()),
            *objective_figures(setting.scenario, setting.scenario, battle.holders),
            *_fords(battle),
            *(clash(battle, contact) for contact in battle.contacts),
        ),
        standing=tuple(tuple(standing_of(battle, side)) for side in setting.scenario.seats),
    )


def clock(battle: Battle) -> str:
    return clock_of(battle.setting.scenario, battle.turn, is_over=bool(battle.result))


def phases(battle: Battle) -> tuple[str, ...]:
    return tuple(PHASE_NAMES[phase] for phase in (HALF_TURN if battle.turn else [battle.phase]) if phase in PHASE_NAMES)


def clash(battle: Battle, contact: Contact) -> Figure:
    return Figure("clash", (battle.blocks[battle.unit(contact.attacker)].edge("front"),))


def _zones(battle: Battle) -> Iterator[Figure]:
    for zone in dict.fromkeys(placing.zone_of(battle, unit.group) for unit in placing.deployable(battle)):
        yield Figure("zone", (zone.outline,), label=zone.name, side=side_number(battle, battle.side))


def _fords(battle: Battle) -> Iterator[Figure]:
    """A view has the real fords that its side knows of."""
    for name, ford in battle.setting.fords.items():
        outline = tuple(ford.polygons())
        if name in rivers.untried_fords(battle):
            label = f"{name}: secret" if name in battle.real_fords else f"{name}?"
            yield Figure("unknown", ((middle(outline[0]),),), battle.setting.stand, label)
        elif battle.setting.hider and name not in battle.real_fords:
            yield Figure("closed", outline, label="No ford")
        elif battle.is_flooded:
            yield Figure("closed", outline, label="Flooded")


def standing_of(battle: Battle, side: str) -> Iterator[str]:
    setting, tally = battle.setting, battle.tallies[side]
    if setting.scenario.victory.is_scored:
        yield counted(tally.points, "point")
    if objectives := setting.scenario.objectives:
        yield f"{tally.objectives} of {counted(len(objectives), 'objective')}"
    breaks = f"; breaks at {setting.break_point(side)}" * (battle.rules.options.break_point == "on")
    yield f"{tally.lost} of {counted(len(setting.armies[side]), 'unit')} lost{breaks}"
    yield from () if battle.result else prospects(battle, side)


def prospects(battle: Battle, side: str) -> Iterator[str]:
    """The side's formations that are still to come."""
    for group in battle.setting.groups[side]:
        if prospect := battle.timetable.prospect(group, battle.turn):
            yield f"{group.formation.name}: {prospect}"
