"""Scenes, previews and history as the board's scripts read them. `static/board/types.js` mirrors these."""

from collections.abc import Iterable, Sequence
from dataclasses import fields
from functools import lru_cache
from typing import Any

import orjson
from fastapi import Response

from umpire.draw import figure_svg, piece_svg
from umpire.game.game import Game
from umpire.game.scene import Figure, Offer, Piece, Preview, Scene
from umpire.game.seat import Moment, Seat

Json = dict[str, Any]

DRAWINGS_KEPT = 16_384
"""Few pieces change from one position to the next, so each is drawn and encoded once."""
LASTING = {"zone", "objective", "wreck", "contact"}


def answer(payload: Json) -> Response:
    return Response(orjson.dumps(payload), media_type="application/json")


def position(game: Game, seat: Seat, since: int) -> Json:
    """How the game stands for a seat, with the moments numbered above `since`."""
    return {
        "seat": seat.name,
        "side": seat.side_number,
        "is_due": seat.is_due,
        "scene": scene(seat.scene()),
        "moments": [moment(each) for each in seat.history(since)],
        "prompt": _fields(seat.prompt()),
        "prompt_number": seat.prompt_number,
        "offers": _offers(seat.offers()),
        "can_undo": seat.can_undo,
        "result": game.result and _fields(game.result),
    }


def selection(seat: Seat, selected: Sequence[str]) -> Json:
    return {"offers": _offers(seat.offers(selected)), "overlay": _figures(seat.overlay(selected))}


def preview(game: Game, shown: Preview) -> Json:
    return {
        "action": game.action_json(shown.action),
        "text": shown.text,
        "figures": _figures(shown.figures),
        "ghosts": [_piece(ghost) for ghost in shown.ghosts],
        "notes": dict(shown.notes),
    }


def scene(shown: Scene) -> Json:
    return _fields(shown) | {"pieces": [_piece(p) for p in shown.pieces], "figures": _figures(shown.figures)}


def moment(told: Moment) -> Json:
    line = told.line
    return _fields(line) | {
        "number": told.number,
        "steps": [step.as_json() for step in line.steps],
        "figures": _figures(line.figures),
        "glides": dict(line.glides),
    }


@lru_cache(maxsize=DRAWINGS_KEPT)
def _piece(piece: Piece) -> orjson.Fragment:
    return orjson.Fragment(orjson.dumps(_fields(piece) | {"svg": piece_svg(piece)}))


def _figures(figures: Iterable[Figure]) -> list[orjson.Fragment]:
    return [(_lasting_figure if figure.style in LASTING else _figure)(figure) for figure in figures]


def _figure(figure: Figure) -> orjson.Fragment:
    drawn = {"style": figure.style, "side": figure.side, "corners": _corners(figure), "svg": figure_svg(figure)}
    return orjson.Fragment(orjson.dumps(drawn))


_lasting_figure = lru_cache(maxsize=DRAWINGS_KEPT)(_figure)


def _corners(figure: Figure) -> list[tuple[int, int]]:
    """The north-west and south-east corners of a figure, so that the view can follow it."""
    points = [point for part in figure.points for point in part]
    return [(end(x for x, _ in points), end(y for _, y in points)) for end in (min, max) if points]


def _offers(offers: Iterable[Offer]) -> list[Json]:
    return [_fields(offer) | {"notes": dict(offer.notes)} for offer in offers]


def _fields(value: Any) -> Json:
    return {field.name: getattr(value, field.name) for field in fields(value)}
