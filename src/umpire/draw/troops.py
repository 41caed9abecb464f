"""Troops seen from above, in their formation. Each is drawn facing north and turned into place, and has a round
plate with its figures, which stays level."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle

from umpire.draw.badges import badge_svg, fading
from umpire.draw.inks import BLACK, LIVERIES, RED, WHITE, Livery
from umpire.draw.markup import SANS, disc, dots, fill, fitted, group, placed, rectangle, rounded, stroke, text
from umpire.game.scene import DRILL_SIZES, Block, Drill, Piece
from umpire.ground.measure import Point, ahead

PLATE = 62
POINTER = 30
RANK = 13
COMPANY = 68
BADGE_PLACES = 90, 138, 186, 270, 42, 318, 228
"""Around the plate, from the front."""
ASKEW = -13, 9, -6, 14, -10, 7
"""How far each company is turned when the troops are in disorder."""
LEVEL = {"class": "level"}
"""When the browser turns a block by itself, it turns these parts back."""


@dataclass(frozen=True, slots=True)
class Body:
    """The troops have this `width`, and their first rank is at `front`."""

    width: float
    front: float
    ranks: int
    coat: str
    is_shaken: bool

    def companies(self, drawing: str, places: Iterable[Sequence[float]]) -> str:
        turned = zip(places, cycle(ASKEW if self.is_shaken else [0]))
        return "".join(group(drawing, transform=placed(at, turn=turn)) for at, turn in turned)

    def abreast(self, count: int) -> list[float]:
        return [self.width * ((n + 0.5) / count - 0.5) for n in range(count)]


def troops_svg(piece: Piece, block: Block, drill: Drill) -> str:
    livery, depth = LIVERIES[piece.side], DRILL_SIZES[drill][1]
    scale, coat = block.depth / depth, RED if livery.notched else livery.color
    body = Body(block.width / scale, POINTER - depth / 2, block.ranks, coat, "disordered" in piece.marks)
    is_round = drill in ("square", "mob")
    return rounded(
        "" if is_round else _edged(f"M0 {-depth / 2:g}l38 {POINTER + 4}h-76Z", BLACK, WHITE),
        group(PAINTERS[drill](body), opacity=0.6 if "hidden" in piece.marks else None),
        _plate(piece, livery, (0, 0 if is_round else depth // 2 - PLATE)),
        transform=placed((0, 0), turn=piece.facing or 0, scale=scale),
    )


def _plate(piece: Piece, livery: Livery, at: Point) -> str:
    facing, dashes = piece.facing or 0, "14 12" if "hidden" in piece.marks else None
    rim = WHITE if livery.notched else livery.color
    words = group(
        text(piece.name, fitted(piece.name, 32, 62), livery.ink, y=-22, opacity=0.8),
        text(piece.rating, fitted(piece.rating, 62, 90), livery.ink, y=31),
        font_family=SANS,
        font_weight=700,
        opacity=fading(piece),
    )
    face = fill(disc(0, 0, PLATE - 2), livery.face, stroke=rim, stroke_width=6, stroke_dasharray=dashes)
    places = (ahead(at, angle, PLATE + 23) for angle in BADGE_PLACES)
    badges = ((badge_svg(mark, (0, 0), 1.15), place) for mark, place in zip(piece.marks, places, strict=False))
    parts = (face + words, at), *badges
    return "".join(group(group(part, **LEVEL), transform=placed(place, turn=-facing)) for part, place in parts)


def _edged(data: str, color: str, edge: str = BLACK) -> str:
    return fill(data, color, stroke=edge, stroke_width=4)


def _company(width: float, ranks: int, coat: str) -> str:
    """A pale line parts each rank from the next."""
    depth = RANK * ranks + 4
    seams = "".join(f"M{4 - width / 2:g} {RANK * (n - ranks / 2):g}h{width - 8:g}" for n in range(1, ranks))
    return _edged(rectangle((0, 0), width, depth), coat) + stroke(seams, WHITE, 2.5, stroke_opacity=0.75)


def _squadron(width: float, depth: float, coat: str) -> str:
    """Halved from corner to corner, as horse are on any battle map."""
    half = f"M{-width / 2:g} {depth / 2:g}h{width:g}v{-depth:g}Z"
    return _edged(rectangle((0, 0), width, depth), WHITE) + _edged(half, coat)


def _men(places: Sequence[Sequence[float]], coat: str) -> str:
    return stroke(dots(places), WHITE, 35) + stroke(dots(places), BLACK, 29) + stroke(dots(places), coat, 22)


def guns_svg(xs: Iterable[float], y: float, carriage: str = BLACK) -> str:
    """A barrel between two wheels, at each place."""
    barrels, carriages = "", ""
    for x in xs:
        barrels += f"M{x:g} {y - 34:g}v52"
        carriages += f"M{x - 25:g} {y - 16:g}v42M{x + 25:g} {y - 16:g}v42M{x - 25:g} {y + 5:g}h50M{x:g} {y:g}v38"
    return stroke(barrels + carriages, WHITE, 22) + stroke(carriages, carriage, 13) + stroke(barrels, BLACK, 16)


def _line(body: Body) -> str:
    count = max(round(body.width / COMPANY), 1)
    y = body.front + RANK * body.ranks / 2 + 2
    return body.companies(_company(body.width / count, body.ranks, body.coat), ((x, y) for x in body.abreast(count)))


def _column(body: Body) -> str:
    return body.companies(_company(body.width - 16, 2, body.coat), ((0, body.front + 15 + 37 * n) for n in range(4)))


def _square(body: Body) -> str:
    """Bayonets on every face."""
    reach = body.width / 2 - 36
    bayonets = stroke("".join(f"M{x} {-reach - 14:g}v-19" for x in range(-66, 67, 22)), BLACK, 5)
    face = body.companies(_company(2 * reach + 30, 2, body.coat), [(0, -reach)])
    return "".join(group(bayonets, face, transform=f"rotate({turn})") for turn in range(0, 360, 90))


def _screen(body: Body) -> str:
    """A chain of men, in two loose rows that bend back at the ends."""
    places = [(x, body.front + 20 + abs(x) * 0.16 + 36 * (n % 2)) for n, x in enumerate(body.abreast(9))]
    return _men(places, body.coat)


def _horse_line(body: Body) -> str:
    return body.companies(_squadron(body.width / 3 - 6, 56, body.coat), ((x, body.front + 28) for x in body.abreast(3)))


def _horse_column(body: Body) -> str:
    return body.companies(_squadron(body.width - 20, 44, body.coat), ((0, body.front + 22 + 51 * n) for n in range(3)))


def _battery(body: Body) -> str:
    return body.companies(guns_svg([0], 0, body.coat), ((x, body.front + 42) for x in body.abreast(3)))


def _limbers(body: Body) -> str:
    """A pair of horses, and the gun trailing behind them."""
    team = "".join(f"M{x} {body.front + 14:g}v30" for x in (-17, 17))
    gun = group(guns_svg([0], 0, body.coat), transform=placed((0, body.front + 100), turn=180))
    return gun + stroke(team, WHITE, 31) + stroke(team, "#6b4200", 24)


def _crew(body: Body) -> str:
    rammer = stroke(f"M-66 {body.front + 44:g}L60 {body.front + 2:g}", "#6b4200", 8)
    return rammer + _men([(x, body.front + 18 + abs(x) * 0.3) for x in body.abreast(3)], body.coat)


def _mob(body: Body) -> str:
    return _men([ahead((0, 0), 33 * n + 5 * (n % 3), 80 + 11 * (n * n % 3)) for n in range(11)], body.coat)


PAINTERS: dict[Drill, Callable[[Body], str]] = {
    "line": _line,
    "column": _column,
    "square": _square,
    "screen": _screen,
    "horse-line": _horse_line,
    "horse-column": _horse_column,
    "battery": _battery,
    "limbers": _limbers,
    "crew": _crew,
    "mob": _mob,
}
