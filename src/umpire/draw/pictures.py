"""Whole pictures: a map, a map with a battle on it, and a swatch for its legend."""

from umpire.draw.atlas import staff_map
from umpire.draw.counters import piece_svg
from umpire.draw.figures import figure_svg
from umpire.draw.markup import document, group, placed
from umpire.draw.terrain import land
from umpire.game.boards import Atlas
from umpire.game.scene import Scene, Style
from umpire.ground.terrain import USUAL_WIDTH, Feature, Kind, TablePlan

OVER_PIECES: set[Style] = {"shot", "template", "miss", "hit", "kill"}


def ground_svg(plan: TablePlan | Atlas) -> str:
    return document((0, 0, *plan.extent), _ground(plan))


def scene_svg(plan: TablePlan | Atlas, scene: Scene) -> str:
    return document((0, 0, *plan.extent), scene_layers(plan, scene))


def scene_layers(plan: TablePlan | Atlas, scene: Scene) -> str:
    under = [figure for figure in scene.figures if figure.style not in OVER_PIECES]
    over = [figure for figure in scene.figures if figure.style in OVER_PIECES]
    pieces = (group(piece_svg(piece), transform=placed(piece.at)) for piece in scene.pieces if piece.at)
    return "".join((_ground(plan), *map(figure_svg, under), *pieces, *map(figure_svg, over)))


def terrain_key_svg(kind: Kind) -> str:
    """A scrap of real map, so that the legend cannot differ from the table."""
    plan = TablePlan(size=(9, 6), terrain=sample(kind))
    return document((0, 0, *plan.extent), land(plan, lettered=False), width=42, height=28, aria_hidden="true")


def _ground(plan: TablePlan | Atlas) -> str:
    return staff_map(plan) if isinstance(plan, Atlas) else land(plan, lettered=True)


def sample(kind: Kind) -> tuple[Feature, ...]:
    if kind in ("bridge", "ford"):
        river = Feature(kind="river", line=((4.5, -1), (4.5, 7)), width=3)
        return river, Feature(kind=kind, line=((2.8, 3), (6.2, 3)))
    if kind in USUAL_WIDTH:
        return (Feature(kind=kind, line=((-1, 4), (4.5, 2.6), (10, 3)), curved=True),)
    if kind == "field":
        return (Feature(kind=kind, area=((-1, -1), (11, -2), (10, 8), (-2, 7))),)
    return (Feature(kind=kind, area=((1, 1), (8, 1), (8, 5), (1, 5)), curved=True),)
