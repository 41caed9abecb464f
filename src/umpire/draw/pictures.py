"""Whole pictures: a map, a map with a battle on it, and a swatch for its legend."""

from collections.abc import Iterable

from umpire.draw.atlas import staff_map
from umpire.draw.counters import piece_svg
from umpire.draw.figures import figure_svg
from umpire.draw.markup import document, group, placed
from umpire.draw.terrain import land
from umpire.game.boards import Atlas
from umpire.game.scenario import Plan
from umpire.game.scene import Piece, Scene, Style
from umpire.ground.hex_maps import HEX_KINDS, WAYS, HexFeature, HexKind, HexMap
from umpire.ground.measure import Point
from umpire.ground.terrain import USUAL_WIDTH, Feature, Kind, TablePlan

OVER_PIECES: set[Style] = {"shot", "template", "miss", "hit", "kill", "clash"}
HEX_SWATCH = 330, 253, 540, 360
"""Around the hex that a sample has its terrain in."""


def ground_svg(plan: Plan) -> str:
    return document((0, 0, *plan.extent), _ground(plan))


def scene_svg(plan: Plan, scene: Scene) -> str:
    return document((0, 0, *plan.extent), scene_layers(plan, scene))


def scene_layers(plan: Plan, scene: Scene) -> str:
    under = [figure for figure in scene.figures if figure.style not in OVER_PIECES]
    over = [figure for figure in scene.figures if figure.style in OVER_PIECES]
    return "".join((_ground(plan), *map(figure_svg, under), pieces_svg(scene.pieces), *map(figure_svg, over)))


def pieces_svg(pieces: Iterable[Piece]) -> str:
    return "".join(group(piece_svg(piece), transform=placed(at)) for piece, at in stacked(pieces))


def stacked(pieces: Iterable[Piece]) -> list[tuple[Piece, Point]]:
    """Those on the table, and where. Blocks come first, since a counter may lie on one."""
    return [(piece, piece.at) for piece in sorted(pieces, key=lambda piece: not piece.block) if piece.at]


def terrain_key_svg(kind: Kind) -> str:
    """A scrap of real map, so that the legend cannot differ from the table."""
    plan = TablePlan(size=(9, 6), terrain=sample(kind))
    return document((0, 0, *plan.extent), land(plan, lettered=False), width=42, height=28, aria_hidden="true")


def hex_key_svg(kind: HexKind, level: int = 1) -> str:
    return document(HEX_SWATCH, land(hex_sample(kind, level), lettered=False), width=42, height=28, aria_hidden="true")


def hex_keys(plan: HexMap) -> dict[str, tuple[HexKind, int]]:
    """What a map's legend calls each kind and level of terrain on it."""
    found = {(feature.kind, feature.level or 1) for feature in plan.terrain}
    has_levels = any(level > 1 for _, level in found)
    in_order = sorted(found, key=lambda key: (HEX_KINDS.index(key[0]), key[1]))
    return {f"hill, level {n}" if kind == "hill" and has_levels else kind: (kind, n) for kind, n in in_order}


def hex_sample(kind: HexKind, level: int) -> HexMap:
    feature = HexFeature(
        kind=kind, hexes=("0102-0302" if kind in WAYS else "0202",), level=level if level > 1 else None
    )
    return HexMap(size=(4, 3), grain="rows", terrain=(feature,))


def _ground(plan: Plan) -> str:
    return staff_map(plan) if isinstance(plan, Atlas) else land(plan, lettered=True)


def sample(kind: Kind) -> tuple[Feature, ...]:
    if kind in ("bridge", "ford"):
        river = Feature(kind="river", line=((4.5, -1), (4.5, 7)), width=3)
        return river, Feature(kind=kind, line=((2.8, 3), (6.2, 3)))
    if kind in USUAL_WIDTH:
        return (Feature(kind=kind, line=((-1, 4), (4.5, 2.6), (10, 3)), curved=True),)
    if kind == "beach":
        sea = Feature(kind="lake", area=((-1, -1), (10, -1), (10, 1.4), (-1, 2)))
        return sea, Feature(kind=kind, area=((-1, 0), (10, 0), (10, 4.6), (-1, 5.2)))
    if kind == "fort":
        return (Feature(kind=kind, area=((1.5, 0.8), (7.5, 0.8), (7.5, 5.2), (1.5, 5.2))),)
    if kind == "field":
        return (Feature(kind=kind, area=((-1, -1), (11, -2), (10, 8), (-2, 7))),)
    return (Feature(kind=kind, area=((1, 1), (8, 1), (8, 5), (1, 5)), curved=True),)
