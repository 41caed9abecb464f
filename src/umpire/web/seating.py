"""Who plays each side, and whose seat the screen shows."""

from collections.abc import Mapping

from umpire.core.errors import UmpireError
from umpire.game.bots import bot_named
from umpire.game.game import HUMAN, Game
from umpire.game.ruleset import AnyRuleset
from umpire.game.seat import Seat


def checked_players(ruleset: AnyRuleset, players: Mapping[str, str]) -> dict[str, str]:
    return {side: name if name == HUMAN else bot_named(ruleset, name) for side, name in players.items()}


def seat_to_show(game: Game, showing: str | None = None) -> str | None:
    """A person who is due, staying with the seat on show when it can. None watches two bots play."""
    people = [seat for seat in game.seats if game.players[seat] == HUMAN]
    return max(people, key=lambda seat: (seat in game.due, seat == showing), default=None)


def persons_seat(game: Game, name: str | None) -> Seat:
    """The seat that a request names. Nobody may look through the computer's eyes, or act for it."""
    seat = game.seat(name)
    if seat.name and game.players[seat.name] != HUMAN:
        raise UmpireError(f"The computer plays {seat.name}.")
    return seat
