"""Samples for the legend, drawn by the code that draws the table so that the two cannot differ."""

from typing import get_args

from markupsafe import Markup

from umpire.draw import figure_svg, piece_svg, terrain_key_svg
from umpire.game.scene import Figure, Mark, Piece, Style
from umpire.ground.terrain import KINDS, TablePlan

PATCH = (((-120, -100), (120, -100), (120, 100), (-120, 100)),)
FIGURES: dict[Style, str] = {"reach": "where it can go", "hidden": "what it cannot see"}


def terrain_keys(plan: TablePlan) -> dict[str, Markup]:
    kinds = {feature.kind for feature in plan.terrain}
    return {kind: Markup(terrain_key_svg(kind)) for kind in KINDS if kind in kinds}


def counter_keys() -> dict[str, Markup]:
    marked = {mark: piece_svg(Piece("", 0, "", "tank", "", 100, None, 0, (mark,))) for mark in get_args(Mark)}
    shown = {words: figure_svg(Figure(style, PATCH)) for style, words in FIGURES.items()}
    frame = '<svg viewBox="-150 -150 300 300" width="42" height="42" aria-hidden="true">{}</svg>'
    return {name: Markup(frame.format(drawing)) for name, drawing in (marked | shown).items()}
