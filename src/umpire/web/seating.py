"""Whose seat the screen shows."""

from umpire.core.errors import UmpireError
from umpire.game.game import Game
from umpire.game.players import HUMAN
from umpire.game.seat import Seat
from umpire.game.table_rules import NO_MAP


def seat_to_show(game: Game, showing: str | None = None) -> str | None:
    """A person who is due, staying with the seat on show when it can. None watches two bots play."""
    people = [seat for seat in game.seats if game.players[seat] == HUMAN]
    return max(people, key=lambda seat: (seat in game.due, seat == showing), default=None)


def persons_seat(game: Game, name: str | None) -> Seat:
    """The seat that a request names. Nobody may look through the computer's eyes, or act for it."""
    if game.log.is_real:
        raise UmpireError(NO_MAP)
    seat = game.seat(name)
    if seat.name and game.players[seat.name] != HUMAN:
        raise UmpireError(f"The computer plays {seat.name}.")
    return seat
