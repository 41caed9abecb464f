"""Maps, counters and markers as SVG, in hundredths of a table unit with x east and y south."""

from umpire.draw.counters import piece_svg, symbol_svg
from umpire.draw.figures import figure_svg
from umpire.draw.pictures import ground_svg, scene_svg, terrain_key_svg

__all__ = ["figure_svg", "ground_svg", "piece_svg", "scene_svg", "symbol_svg", "terrain_key_svg"]
