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
from umpire.draw.pictures import pieces_svg
from umpire.game.advice import Review
from umpire.game.boards import CELL, Atlas
from umpire.game.drafts import Draft, Fault
from umpire.game.palette import Recruit
from umpire.game.scenario_schema import has_campaigns, plain_schema
from umpire.game.scene import Piece
from umpire.ground.terrain import OVERHANG, USUAL_WIDTH, Kind, TablePlan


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


def _ground(ground: TablePlan | Atlas | None) -> dict[str, Any]:
    cards = {name: list(card) for name, card in ground.cards.items()} if isinstance(ground, Atlas) else {}
    return {"svg": ground_svg(ground) if ground else "", "extent": ground and ground.extent, "cards": cards}


def _kit(draft: Draft) -> dict[str, Any]:
    ruleset, palette, house = draft.ruleset, draft.ruleset.palette, draft.rules.house_rules
    return {
        "ruleset": ruleset.rulebook.name,
        "house": house and house.title,
        "battle": plain_schema(ruleset, is_campaign=False),
        "campaign": plain_schema(ruleset, is_campaign=True),
        "has_campaigns": has_campaigns(ruleset),
        "terrain": [_terrain(kind) for kind in palette.terrain],
        "recruits": [_recruit(recruit) for recruit in palette.recruits(draft.rules)],
        "lists": palette.lists(draft.rules),
        "colors": [livery.color for livery in LIVERIES],
        "cell": CELL,
        "overhang": OVERHANG,
    }


@cache
def _terrain(kind: Kind) -> dict[str, Any]:
    return {"kind": kind, "width": USUAL_WIDTH.get(kind), "svg": terrain_key_svg(kind), "has_crest": kind == "hill"}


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
