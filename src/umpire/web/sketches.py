"""What the editor is sent about a draft. The two large parts have marks, and are left out if the browser holds them."""

from collections.abc import Collection
from dataclasses import asdict, replace
from functools import cache
from hashlib import sha256
from typing import Any

from umpire.core.errors import OnLine, UmpireError
from umpire.core.names import listing
from umpire.draw import figure_svg, ground_svg, piece_svg, terrain_key_svg
from umpire.draw.inks import LIVERIES
from umpire.draw.pictures import hex_key_svg, pieces_svg
from umpire.game.advice import Review
from umpire.game.boards import CELL, Atlas
from umpire.game.drafts import Draft, Fault
from umpire.game.palette import Recruit
from umpire.game.scenario import Plan
from umpire.game.scenario_schema import has_campaigns, plain_schema
from umpire.game.scene import Piece
from umpire.ground.hex_maps import COVER, HIGHEST, MOST_HEXES_IN_ALL, PITCH, RANK, WAYS, HexKind, HexMap
from umpire.ground.terrain import OVERHANG, USUAL_WIDTH, Kind


def sketch(text: str, house_rules: bytes | None, board: int | None, holds: Collection[str]) -> dict[str, Any]:
    """A text that has not the shape of a scenario has a fault, and no `data`."""
    try:
        draft = Draft(text, house_rules)
    except UmpireError as error:
        return {"text": text, "data": None, "faults": [asdict(_unreadable(error))]}
    ground = draft.ground(board)
    kit_mark = _mark(draft.ruleset.rulebook.name, repr(draft.rules))
    ground_mark = _mark(repr((ground.boards, ground.roads) if isinstance(ground, Atlas) else ground))
    return {
        "text": text,
        "data": draft.data,
        "facings": draft.ruleset.palette.facings(draft.data),
        "faults": [asdict(fault) for fault in draft.faults()],
        "kit": None if kit_mark in holds else {"mark": kit_mark, **_kit(draft)},
        "ground": None if ground_mark in holds else {"mark": ground_mark, **_ground(ground)},
    }


def reviewed(review: Review) -> dict[str, Any]:
    """Flaws, and then advice. The pieces of each board are as the bot set them up."""
    flaws = [("Error" if flaw.is_error else "Warning", flaw.text, flaw.board, "") for flaw in review.flaws]
    advice = [(each.side, each.text, each.board, "".join(map(figure_svg, each.figures))) for each in review.advice]
    verdict = review.caveat or "The umpire finds nothing amiss." * (not flaws + advice)
    placing = f"The computer placed the units of {listing(review.set_by_bot)}." if review.set_by_bot else ""
    return {
        "remarks": [dict(zip(("heading", "text", "board", "svg"), remark, strict=True)) for remark in flaws + advice],
        "pieces": {board or "": pieces_svg(scene.pieces) for board, scene in review.scenes.items()},
        "note": f"{verdict} {placing}".strip(),
    }


def _unreadable(error: UmpireError) -> Fault:
    return Fault(error.cause, line=error.line) if isinstance(error, OnLine) else Fault(str(error))


def _mark(*parts: str) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:16]


def _ground(ground: Plan | None) -> dict[str, Any]:
    cards = {name: list(card) for name, card in ground.cards.items()} if isinstance(ground, Atlas) else {}
    drawn = {"svg": ground_svg(ground) if ground else "", "extent": ground and ground.extent}
    return drawn | {"cards": cards, "grid": _grid(ground) if isinstance(ground, HexMap) else None}


def _grid(plan: HexMap) -> dict[str, Any]:
    first = {"center": plan.center_of("0101"), "corners": plan.corners_of("0101"), "angle": plan.angle_of(0)}
    return {"size": plan.size, "grain": plan.grain, "pitch": PITCH, "rank": RANK, "most": MOST_HEXES_IN_ALL, **first}


def _kit(draft: Draft) -> dict[str, Any]:
    ruleset, palette, house = draft.ruleset, draft.ruleset.palette, draft.rules.house_rules
    return {
        "ruleset": ruleset.rulebook.name,
        "house": house and house.title,
        "battle": plain_schema(ruleset, is_campaign=False),
        "campaign": plain_schema(ruleset, is_campaign=True),
        "is_on_hexes": draft.is_on_hexes,
        "has_campaigns": has_campaigns(ruleset),
        "terrain": [(_hex_terrain if draft.is_on_hexes else _terrain)(kind) for kind in palette.terrain],
        "recruits": [_recruit(recruit) for recruit in palette.recruits(draft.rules)],
        "lists": palette.lists(draft.rules),
        "colors": [livery.color for livery in LIVERIES],
        "cell": CELL,
        "overhang": OVERHANG,
    }


@cache
def _terrain(kind: Kind) -> dict[str, Any]:
    return {"kind": kind, "width": USUAL_WIDTH.get(kind), "svg": terrain_key_svg(kind), "has_crest": kind == "hill"}


@cache
def _hex_terrain(kind: HexKind) -> dict[str, Any]:
    """A hex has only one of the kinds of a `layer`. A way is in none."""
    layer = None if kind in WAYS else "cover" if kind in COVER else kind
    return {"kind": kind, "svg": hex_key_svg(kind), "layer": layer, "levels": HIGHEST if kind == "hill" else 0}


def _recruit(recruit: Recruit) -> dict[str, Any]:
    return {
        "name": recruit.piece.label,
        "details": recruit.piece.details,
        **_looks(recruit.piece),
        "stances": {key: _looks(piece) for key, piece in recruit.stances.items()},
        "nations": recruit.nations,
        "aliases": recruit.aliases,
        "lacks": recruit.lacks,
    }


def _looks(piece: Piece) -> dict[str, Any]:
    return {
        "radius": piece.radius,
        "block": piece.block and asdict(piece.block),
        "counters": [piece_svg(replace(piece, side=side)) for side in range(len(LIVERIES))],
    }
