"""Scenes, previews and history as the board's scripts read them. `static/board/types.js` mirrors these."""

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import Any

import orjson
from fastapi import Response
from pydantic import BaseModel

from umpire.draw import figure_svg, ground_svg, piece_svg
from umpire.game.advice import Advice
from umpire.game.game import Game
from umpire.game.hints import Hint
from umpire.game.scenario import Plan
from umpire.game.scene import MAP, Figure, Offer, Piece, Preview, Scene
from umpire.game.seat import Moment, Seat

Json = dict[str, Any]

DRAWINGS_KEPT = 16_384
"""Few pieces change from one position to the next, so each is drawn and encoded once."""
MOMENTS_DRAWN = 500
GROUNDS_KEPT = 32


class Asking(BaseModel, extra="forbid"):
    """At one screen `seat` says who asks, and with none a spectator does. Online, the address says.

    In a campaign the question is about a `board`: with none, the seat's own choice of one."""

    seat: str | None = None
    board: str | None = None


class Looking(Asking):
    """`since` is the last moment that the page has, and `has` holds the keys of the drawings in its last scene.

    Only the latest moments come with their figures, unless it is `replaying`."""

    since: int = 0
    has: frozenset[str] = frozenset()
    replaying: bool = False


def answer(payload: Json) -> Response:
    return Response(orjson.dumps(payload), media_type="application/json")


def position(game: Game, seat: Seat, asked: Looking) -> Json:
    """How the game stands for a seat."""
    seat = seat.on(asked.board)
    shown = seat.scene()
    first_drawn = 0 if asked.replaying else seat.last_moment - MOMENTS_DRAWN
    return {
        "seat": seat.name,
        "side": seat.side_number,
        "is_due": seat.is_due,
        "scene": scene(shown, asked.has),
        "moments": [_moment(each, drawn=each.number > first_drawn) for each in seat.history(asked.since)],
        "prompt": _fields(seat.prompt()),
        "prompt_number": seat.prompt_number,
        "offers": _offers(seat.offers()),
        "can_undo": seat.can_undo,
        "has_advice": seat.has_advice and shown.board != MAP,
        "result": game.result and _fields(game.result),
    }


@lru_cache(maxsize=GROUNDS_KEPT)
def ground(plan: Plan) -> Json:
    return {"svg": ground_svg(plan), "extent": plan.extent}


def selection(seat: Seat, selected: Sequence[str]) -> Json:
    return {"offers": _offers(seat.offers(selected)), "overlay": _figures(seat.overlay(selected))}


def advice(found: Iterable[Advice]) -> Json:
    return {"advice": [{"text": a.text, "at": a.at, "figures": _figures(a.figures)} for a in found]}


def preview(game: Game, shown: Preview) -> Json:
    return {
        "action": game.action_json(shown.action),
        "text": shown.text,
        "figures": _figures(shown.figures),
        "ghosts": [_piece(ghost)[1] for ghost in shown.ghosts],
        "notes": dict(shown.notes),
    }


def hint(game: Game, given: Hint) -> Json:
    about = {"pieces": [piece.id for piece in given.pieces], "board": given.board, "prompt_number": given.prompt_number}
    return preview(game, given.preview) | about


def scene(shown: Scene, has: Container[str] = ()) -> Json:
    """A drawing that the page `has` is sent as its key alone."""
    pieces = [key if key in has else drawing for key, drawing in map(_piece, shown.pieces)]
    figures = [key if key in has else drawing for key, drawing in map(_scenery, shown.figures)]
    return _fields(shown) | {"pieces": pieces, "figures": figures}


def _moment(told: Moment, *, drawn: bool) -> Json:
    line = told.line
    return _fields(line) | {
        "number": told.number,
        "steps": [step.as_json() for step in line.steps],
        "figures": _figures(line.figures) if drawn else [],
        "glides": dict(line.glides),
    }


@lru_cache(maxsize=DRAWINGS_KEPT)
def _piece(piece: Piece) -> tuple[str, orjson.Fragment]:
    return _keyed(_fields(piece) | {"svg": piece_svg(piece)})


@lru_cache(maxsize=DRAWINGS_KEPT)
def _scenery(figure: Figure) -> tuple[str, orjson.Fragment]:
    return _keyed(_figure(figure))


def _keyed(drawing: Json) -> tuple[str, orjson.Fragment]:
    key = blake2b(orjson.dumps(drawing), digest_size=6).hexdigest()
    return key, orjson.Fragment(orjson.dumps(drawing | {"key": key}))


def _figures(figures: Iterable[Figure]) -> list[Json]:
    return [_figure(figure) for figure in figures]


def _figure(figure: Figure) -> Json:
    return {"style": figure.style, "side": figure.side, "corners": _corners(figure), "svg": figure_svg(figure)}


def _corners(figure: Figure) -> list[tuple[int, int]]:
    """The north-west and south-east corners of a figure, so that the view can follow it."""
    points = [point for part in figure.points for point in part]
    return [(end(x for x, _ in points), end(y for _, y in points)) for end in (min, max) if points]


def _offers(offers: Iterable[Offer]) -> list[Json]:
    return [_fields(offer) | {"notes": dict(offer.notes), "blanks": _blanks(offer)} for offer in offers]


def _blanks(offer: Offer) -> list[Json]:
    """Choices go as pairs, since a script's object would reorder those that are numbers."""
    return [_fields(blank) | {"choices": list(blank.choices.items())} for blank in offer.blanks]


def _fields(value: Any) -> Json:
    return {name: getattr(value, name) for name in value.__slots__}
