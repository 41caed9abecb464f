"""Blocks of stands. Each is drawn facing north and turned into place, while what is printed on it stays upright."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.draw.badges import badge_svg, fading
from umpire.draw.inks import BLACK, LIVERIES, RED, WHITE, Livery
from umpire.draw.markup import SANS, fill, fitted, group, haloed, placed, rectangle, rounded, stroke, text
from umpire.draw.symbols import ART, silhouette
from umpire.game.scene import Block, Piece
from umpire.ground.measure import Point

STAND = 160
"""What is printed is drawn for a stand of this size, and scaled to the real one."""
FRONT = 26
SEAM = 3
ELBOW_ROOM = 8
"""Left bare at each flank, so that neighbors do not run together."""
BADGE_ROOM = 26
UPRIGHT = {"class": "upright"}
"""When the browser turns a block by itself, it turns these parts back."""


def block_svg(piece: Piece, block: Block) -> str:
    """The middle stand has the id and the rating, and the others the silhouette. The last stands go first."""
    block = replace(block, width=block.width - 2 * ELBOW_ROOM)
    livery, centers = LIVERIES[piece.side], _centers(block)
    left = max(len(centers) - block.lost, 0)
    prints = (_upright(_print(piece, n, len(centers), left), at, piece, block) for n, at in enumerate(centers))
    badges = zip(piece.marks, _badge_places(block), strict=False)
    return rounded(
        *(_stand(at, block, livery) for at in centers[:left]),
        *(_gap(at, block, livery) for at in centers[left:]),
        _front(block, livery),
        group(*prints, font_family=SANS, font_weight=700, opacity=fading(piece)),
        *(_upright(badge_svg(mark, (0, 0), 1.2), at, piece, block) for mark, at in badges),
        transform=f"rotate({piece.facing or 0})",
    )


def tilt(facing: int) -> int:
    """How far a facing is from the nearest quarter turn, which is how far the print on a block leans."""
    return (facing + 45) % 90 - 45


def stand_size(block: Block) -> tuple[float, float]:
    return block.width / block.files, block.depth / block.ranks


def _centers(block: Block) -> list[Point]:
    """From the left of the front rank."""
    width, depth = stand_size(block)
    return [
        (round((file + 0.5) * width - block.width / 2), round((rank + 0.5) * depth - block.depth / 2))
        for rank in range(block.ranks)
        for file in range(block.files)
    ]


def _stand(at: Point, block: Block, livery: Livery) -> str:
    width, depth = stand_size(block)
    seam = "#8d8f93" if livery.notched else "#a39f8e"
    return fill(rectangle(at, width - SEAM, depth - SEAM), livery.face, stroke=seam, stroke_width=2 * SEAM)


def _gap(at: Point, block: Block, livery: Livery) -> str:
    width, depth = stand_size(block)
    return fill(rectangle(at, width - SEAM, depth - SEAM), livery.face, fill_opacity=0.12)


def _front(block: Block, livery: Livery) -> str:
    """The outline, and a bar with a point along the front. The second side's bar is notched, like its rim."""
    half, edge = block.width / 2 - 5, 5 - block.depth / 2
    bar = f"M{-half:g} {edge:g}H-38l38-40 38 40H{half:g}v{FRONT}H{-half:g}Z"
    notches = f"M{13 - half:g} {edge + FRONT / 2:g}H{half:g}" if livery.notched else ""
    outline = rectangle((0, 0), block.width - 10, block.depth - 10)
    return (
        stroke(outline, livery.ink if livery.notched else BLACK, 10)
        + fill(bar, RED if livery.notched else livery.color, stroke=WHITE if livery.notched else BLACK, stroke_width=5)
        + stroke(notches, WHITE, 10, stroke_dasharray="18 22", stroke_linecap="butt")
    )


def _print(piece: Piece, place: int, stands: int, left: int) -> str:
    livery = LIVERIES[piece.side]
    if stands == 1:
        return _troops(piece, livery, (0, 22), 84) + text(piece.name, fitted(piece.name, 50, 130), livery.ink, y=-16)
    if place == stands // 2:
        return _words(piece, livery, is_lost=place >= left)
    return _troops(piece, livery, (0, 0), 126) if place < left else ""


def _troops(piece: Piece, livery: Livery, at: Point, width: int) -> str:
    return silhouette(piece.symbol, livery.ink, livery.face, placed(at, scale=width / ART[piece.symbol].width))


def _words(piece: Piece, livery: Livery, *, is_lost: bool) -> str:
    rows = (piece.name, 68, -3 if piece.rating else 24), (piece.rating, 56, 50)
    if is_lost:
        return "".join(haloed(words, fitted(words, size, 118), BLACK, WHITE, y=y) for words, size, y in rows)
    return "".join(text(words, fitted(words, size, 118), livery.ink, y=y) for words, size, y in rows)


def _upright(drawing: str, at: Point, piece: Piece, block: Block) -> str:
    """A drawing on a stand, set back from the front bar if it would touch it."""
    facing, (width, depth) = piece.facing or 0, stand_size(block)
    back = FRONT // 2 if at[1] < depth - block.depth / 2 - BADGE_ROOM else 0
    transform = placed((at[0], at[1] + back), turn=tilt(facing) - facing, scale=min(width, depth) / STAND)
    return group(group(drawing, **UPRIGHT), transform=transform)


def _badge_places(block: Block) -> Iterator[Point]:
    """At the corners of stands, from the rear and the flanks, and inside the block so that no neighbor covers one."""
    width, depth = stand_size(block)
    reach = block.width / 2 - BADGE_ROOM
    xs = sorted(
        (max(-reach, min(reach, n * width - block.width / 2)) for n in range(block.files + 1)), key=lambda x: -abs(x)
    )
    ys = (min(block.depth / 2 - n * depth, block.depth / 2 - BADGE_ROOM) for n in range(block.ranks))
    return ((round(x), round(y)) for y in ys for x in xs)
