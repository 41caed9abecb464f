"""A set-up with its advice: each table, with numbers on it and their sentences below."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import wrap

from umpire.core.errors import UmpireError
from umpire.core.names import listing
from umpire.draw.inks import BLACK, MAGENTA, WHITE
from umpire.draw.markup import SANS, disc, document, fill, group, placed, text, words_from
from umpire.draw.pictures import scene_layers
from umpire.game.advice import Advice, Review
from umpire.game.scenario import Scenario
from umpire.ground.measure import Point, ahead

LETTERS_A_LINE = 125
LINES_ACROSS = 50
"""A line of text is this share of the widest table."""

Numbered = Sequence[tuple[int, Advice]]


def advice_svg(scenario: Scenario, found: Review) -> str:
    plans = {board: plan for board in found.scenes if (plan := scenario.ground(board))}
    if not plans:
        raise UmpireError("This scenario has no map to draw.")
    width = max(plan.extent[0] for plan in plans.values())
    sheet = _Sheet(width // LINES_ACROSS)
    sheet.heading(scenario.title)
    if found.set_by_bot:
        sheet.paragraph(f"Set up by the standard bot: {listing(found.set_by_bot)}.")
    for board, plan in plans.items():
        here = [(number, advice) for number, advice in enumerate(found.advice, 1) if advice.board == board]
        scene = found.scenes[board]
        figures = (*scene.figures, *(figure for _, advice in here for figure in advice.figures))
        sheet.heading(board or "")
        sheet.table(plan.extent, scene_layers(plan, replace(scene, figures=figures)), here)
        for number, advice in here:
            sheet.paragraph(f"{advice.side}: {advice.text}", number)
    return sheet.finished(width)


class _Sheet:
    """Written from the top down. `line` is the height of a line of text."""

    def __init__(self, line: int) -> None:
        self._line, self._depth, self._parts = line, 0, list[str]()

    def heading(self, words: str) -> None:
        if words:
            self._depth += 3 * self._line // 2
            self._parts.append(words_from((0, self._depth), words, self._line, BLACK, font_weight=700))

    def paragraph(self, words: str, number: int = 0) -> None:
        line = self._line
        self._depth += line // 3
        if number:
            self._parts.append(self._pin(number, (line // 2, self._depth + 3 * line // 4)))
        for row in wrap(words, LETTERS_A_LINE):
            self._depth += line
            self._parts.append(words_from((3 * line // 2 if number else 0, self._depth), row, 0.7 * line, BLACK))

    def table(self, extent: Point, layers: str, advice: Numbered) -> None:
        """Each number stands off in its own direction, so that several can mark one unit."""
        top = self._depth + self._line // 2
        pins = (self._pin(n, ahead(each.at, 45 + 60 * (n - 1), 100 + self._line // 2)) for n, each in advice)
        clipped = document((0, 0, *extent), layers, width=extent[0], height=extent[1])
        self._parts.append(group(clipped, *pins, transform=placed((0, top))))
        self._depth = top + extent[1]

    def finished(self, width: int) -> str:
        margin = self._line
        across, down = width + 2 * margin, self._depth + margin
        paper = fill(f"M{-margin} 0h{across}v{down}h{-across}Z", WHITE)
        return document((-margin, 0, across, down), paper, *self._parts)

    def _pin(self, number: int, at: Point) -> str:
        face = fill(disc(0, 0, 50), MAGENTA, stroke=WHITE, stroke_width=8)
        numeral = text(str(number), 64, WHITE, y=23, font_family=SANS, font_weight=700)
        return group(face, numeral, transform=placed(at, scale=self._line / 100))
