"""What is drawn around a selected unit, and the ruler."""

from collections.abc import Iterator, Sequence

from umpire.core.names import listing
from umpire.game.scene import Figure, Preview
from umpire.ground.hex_maps import Hex
from umpire.ground.measure import Point
from umpire.rules.wellington.battle import charges, marching
from umpire.rules.wellington.battle.reach import Reach, may_go_strategic
from umpire.rules.wellington.battle.sequence import MOVING
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle
from umpire.rules.wellington.show.figures import area, track, zones_of
from umpire.rules.wellington.show.words import hexes


def overlay(battle: Battle, selected: Sequence[str]) -> list[Figure]:
    """For the first of them: where it can go, if it is to move; or else what it threatens."""
    if not (unit := next((battle.unit(unit) for unit in selected if unit in battle.poses), None)):
        return []
    is_moving = battle.phase in MOVING and unit.side == battle.mover and not battle.question
    if is_moving and not marching.cannot_move(battle, unit):
        return list(_reach(battle, unit))
    return [] if charges.charge_of(battle, unit) else list(zones_of(battle, unit))


def _reach(battle: Battle, unit: Unit) -> Iterator[Figure]:
    near = _covered(Reach(battle, unit))
    if may_go_strategic(battle, unit) and (far := _covered(Reach(battle, unit, is_strategic=True))) - near:
        yield area(battle, "far-reach", near | far)
    yield area(battle, "reach", near)


def _covered(reach: Reach) -> set[Hex]:
    """A two-hex formation's wing counts too."""
    routes = filter(None, map(reach.route, reach.stances))
    own = reach.battle.poses[reach.unit.id]
    return {at for route in routes for at in (own, *route.poses)[-1].hexes}


def ruler(battle: Battle, start: Point, end: Point) -> Preview:
    ground = battle.ground
    ends = sorted(map(ground.plan.hex_under, (start, end)))
    span, blocker = hexes(ground.distance(*ends)), ground.blocker(ends[0], ends[1], battle.screens)
    if not blocker:
        return Preview(
            None, f"{listing(ends)} are {span} apart: sight is clear.", (track(battle, "sight", ends, span),)
        )
    what = listing(f"{_obstacle(battle, at)} in {at}" for at in blocker)
    figures = area(battle, "blocker", blocker), track(battle, "blocked", ends, span)
    return Preview(None, f"{listing(ends)} are {span} apart: sight is blocked by {what} (H7).", figures)


def _obstacle(battle: Battle, at: Hex) -> str:
    if at in battle.ground.cover:
        return f"the {battle.ground.terrain[at]}"
    return "the troops" if at in battle.screens else "the high ground"
