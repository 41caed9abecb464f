"""Samples for the legend, drawn by the code that draws the table so that the two cannot differ."""

from dataclasses import replace

from markupsafe import Markup

from umpire.draw import figure_svg, piece_svg, terrain_key_svg
from umpire.draw.pictures import hex_key_svg, hex_keys
from umpire.game.ruleset import find_ruleset
from umpire.game.scenario import Scenario
from umpire.game.scene import Figure, Piece, Style
from umpire.ground.hex_maps import HexMap
from umpire.ground.measure import Point
from umpire.ground.terrain import KINDS

HEIGHT = 42
SQUARE = 150, 150
PATCH = (((-120, -100), (120, -100), (120, 100), (-120, 100)),)
SPOT = (((0, 0),),)
STROKE = (((-130, 0), (130, 0)),)
FIGURES: dict[Style, Figure] = {
    **{style: Figure(style, PATCH) for style in ("zone", "reach", "hidden", "blocker", "template", "closed")},
    **{style: Figure(style, PATCH) for style in ("prize", "far-reach", "choice", "fire-zone", "charge-zone")},
    "guns": Figure("guns", SPOT),
    **{style: Figure(style, SPOT, radius=100) for style in ("range", "unknown", "wreck", "miss", "hit", "kill")},
    "last-seen": Figure("last-seen", SPOT, radius=100, side=1),
    "exit": Figure("exit", (((-180, -60), (180, -60)),)),
    "wheel": Figure("wheel", (((-110, 110), (-95, 30), (-50, -40), (20, -90), (120, -110)),)),
}
"""Any other style is shown as a straight line."""


def terrain_keys(scenario: Scenario) -> dict[str, Markup]:
    if isinstance(plan := scenario.battlefield, HexMap):
        return {name: Markup(hex_key_svg(*key)) for name, key in hex_keys(plan).items()}
    kinds = {feature.kind for ground in scenario.grounds if ground.table for feature in ground.table.terrain}
    return {kind: Markup(terrain_key_svg(kind)) for kind in KINDS if kind in kinds}


def counter_keys(scenario: Scenario) -> dict[str, Markup]:
    legend = find_ruleset(scenario.ruleset).presenter.legend
    pieces = {**legend.pieces, **{words: replace(legend.sample, marks=(m,)) for m, words in legend.marks.items()}}
    figures = {words: FIGURES.get(style, Figure(style, STROKE)) for style, words in legend.figures.items()}
    return {
        **{words: _framed(piece_svg(piece), _half_size(piece)) for words, piece in pieces.items()},
        **{words: _framed(figure_svg(figure)) for words, figure in figures.items()},
    }


def _half_size(piece: Piece) -> Point:
    if piece.block and piece.block.drill:
        return SQUARE
    return (piece.block.width // 2 + 10, piece.block.depth // 2 + 40) if piece.block else SQUARE


def _framed(drawing: str, half_size: Point = SQUARE) -> Markup:
    across, down = half_size
    size = f'viewBox="{-across} {-down} {2 * across} {2 * down}" width="{HEIGHT * across // down}" height="{HEIGHT}"'
    return Markup(f'<svg {size} class="{"wide" if across > down else ""}" aria-hidden="true">{drawing}</svg>')
