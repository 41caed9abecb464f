"""Samples for the legend, drawn by the code that draws the table so that the two cannot differ."""

from typing import get_args

from markupsafe import Markup

from umpire.draw import figure_svg, piece_svg, terrain_key_svg
from umpire.game.scenario import Scenario
from umpire.game.scene import Figure, Mark, Piece
from umpire.ground.terrain import KINDS

PATCH = (((-120, -100), (120, -100), (120, 100), (-120, 100)),)
FIGURES = {
    "where it can go": Figure("reach", PATCH),
    "what it cannot see": Figure("hidden", PATCH),
    "where it was last seen": Figure("last-seen", (((0, 0),),), radius=100, side=1),
    "the way to another board": Figure("exit", (((-180, -60), (180, -60)),)),
}


def terrain_keys(scenario: Scenario) -> dict[str, Markup]:
    kinds = {feature.kind for ground in scenario.grounds if ground.table for feature in ground.table.terrain}
    return {kind: Markup(terrain_key_svg(kind)) for kind in KINDS if kind in kinds}


def counter_keys() -> dict[str, Markup]:
    marked = {mark: piece_svg(Piece("", 0, "", "tank", "", 100, None, 0, (mark,))) for mark in get_args(Mark)}
    shown = {words: figure_svg(figure) for words, figure in FIGURES.items()}
    frame = '<svg viewBox="-150 -150 300 300" width="42" height="42" aria-hidden="true">{}</svg>'
    return {name: Markup(frame.format(drawing)) for name, drawing in (marked | shown).items()}
