"""The report's maps. Each ground and each counter is in the file once, however often it is shown."""

from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from umpire.draw import figure_svg, ground_svg, piece_svg
from umpire.draw.heat import heat_svg
from umpire.draw.markup import SANS, document, group, placed, tag
from umpire.draw.pictures import OVER_PIECES, stacked
from umpire.draw.stands import tilt
from umpire.game.scenario import Scenario
from umpire.game.scene import Piece
from umpire.ground.measure import Point
from umpire.lab.course import Course, cell_sizes
from umpire.lab.replays import Frame

KEPT_MARKS = "damaged", "loaded"


class Heat(NamedTuple):
    """`ground` is a place in `grounds`, and `maps` has a side, a caption and a drawing for each."""

    board: str | None
    ground: int
    maps: list[tuple[int, str, Markup]]


def grounds(scenario: Scenario) -> list[str]:
    """The table or the campaign map, and then each board."""
    return [ground_svg(plan) for plan in (scenario.ground(), *(board.table for board in scenario.boards)) if plan]


def heat(course: Course, scenario: Scenario) -> list[Heat]:
    def of_a_table(board: str | None, size: int, ground: int) -> Heat:
        plan, maps = scenario.ground(board), []
        assert plan
        for verb, cells in (("go", course.visits), ("die", course.deaths)):
            for side, name in enumerate(scenario.seats):
                counts = {(x, y): count for (at, whose, x, y), count in cells.items() if (at, whose) == (board, side)}
                caption = f"{name}: where they {verb}"
                maps.append((side, caption, Markup(heat_svg(plan.extent, size, counts, side, caption))))
        return Heat(board, ground, maps)

    tables = enumerate(cell_sizes(scenario).items(), bool(scenario.boards))
    return [of_a_table(board, size, ground) for ground, (board, size) in tables] if course.visits else []


class Reels:
    """Draws the frames of replays. The `counters` that they use must follow them in the page."""

    def __init__(self, scenario: Scenario) -> None:
        self._plan, self._is_a_table = scenario.ground(), not scenario.boards
        self._counters: dict[Piece, str] = {}

    def drawn(self, frame: Frame) -> Markup:
        if not self._plan:
            return Markup()
        shots = (figure for blow in frame.blows if self._is_a_table for figure in blow.figures)
        pieces = (self._use(piece, at) for piece, at in stacked(frame.scene.pieces))
        under = (figure for figure in frame.scene.figures if figure.style not in OVER_PIECES)
        over = (figure for figure in frame.scene.figures if figure.style in OVER_PIECES)
        parts = *map(figure_svg, under), *pieces, *map(figure_svg, (*over, *shots))
        return Markup(document((0, 0, *self._plan.extent), *parts, role="img", aria_label=frame.heading.text))

    def counters(self) -> Markup:
        drawings = (group(piece_svg(piece), id=name, font_family=SANS) for piece, name in self._counters.items())
        return Markup(tag("svg", tag("defs", *drawings), width=0, height=0, aria_hidden="true"))

    def _use(self, piece: Piece, at: Point) -> str:
        """A block is drawn once for each quarter turn, and tilted the rest of the way."""
        if not piece.block:
            return tag("use", href=self._link(piece, None), x=at[0], y=at[1])
        facing = piece.facing or 0
        return tag(
            "use", href=self._link(piece, (facing - tilt(facing)) % 360), transform=placed(at, turn=tilt(facing))
        )

    def _link(self, piece: Piece, facing: int | None) -> str:
        marks = tuple(mark for mark in piece.marks if mark in KEPT_MARKS)
        plain = replace(piece, at=None, facing=facing, marks=marks, details=())
        return "#" + self._counters.setdefault(plain, f"counter-{len(self._counters)}")
