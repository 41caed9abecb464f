"""Whose move it is and until when: deadlines, reminders, vacations, and what follows when time runs out."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from umpire.core.errors import Refused
from umpire.core.names import counted
from umpire.game.endings import FORFEIT
from umpire.online.state import Move, Player

if TYPE_CHECKING:
    from umpire.online.match import Match

DAY = timedelta(days=1)


def run(match: "Match") -> None:
    """Start the clocks of those who have become due, stop the others, and sound the alarms."""
    for player in match.people:
        if player.seat not in match.game.log.due:
            player.move, player.stopped = None, player.move or player.stopped
        elif not player.move:
            player.moves += 1
            player.move = _fresh_move(match, player)
            if not match.is_at_hand(player):
                match.write(player, "move", player.moves)
        elif player.move.turn != match.turn:
            player.move = _fresh_move(match, player)
        else:
            _sound_alarms(match, player, player.move)


def restart(match: "Match") -> None:
    """Give everyone who is due a whole turn's time from now."""
    for player in match.people:
        player.move = player.move and _fresh_move(match, player)


def next_alarm(match: "Match") -> datetime | None:
    moves = (player.move for player in match.people if player.move and not player.move.late)
    alarms = (move.deadline - (0 if move.reminded else 1) * _warning(match) for move in moves if move.deadline)
    return min(alarms, default=None)


def late_opponents(match: "Match", player: Player) -> list[Player]:
    """Those whom the player may hold to their deadline. Nobody may whose own side is late."""
    if any(friend.is_late for friend in match.team_of(player)):
        return []
    return [other for other in match.opponents_of(player) if other.is_late]


def claim(match: "Match", player: Player) -> None:
    late = _kept_waiting_by(match, player)[0]
    match.game.log.play(late.seat, FORFEIT)
    match.announce(f"{player} has claimed the game, as {late} ran out of time.")


def grant_time(match: "Match", player: Player) -> None:
    for late in _kept_waiting_by(match, player):
        late.move = _fresh_move(match, late)
        match.announce(f"{player} has given {late} {counted(match.state.terms.days_a_turn, 'more day')}.")
        match.write(late, "reminder", late.moves)


def vacation_left(match: "Match", player: Player) -> int:
    terms = match.state.terms
    return terms.vacation_days - player.vacation_taken if terms.days_a_turn else 0


def take_vacation(match: "Match", player: Player, days: int) -> None:
    """The player's clock stands still for these days, from now or from the end of a vacation already begun."""
    left = vacation_left(match, player)
    if not 1 <= days <= left:
        raise Refused(f"You have {counted(left, 'vacation day')} left{': take one or more' if left else ''}.")
    if player.is_late:
        raise Refused("Your time has already run out. Play now, or ask your opponent for more.")
    player.vacation_taken += days
    player.away_until = _back_at(match, player) + days * DAY
    if player.move and player.move.deadline:
        player.move.deadline, player.move.reminded = player.move.deadline + days * DAY, False
    match.announce(f"{player} takes {counted(days, 'day')} of vacation, and has {left - days} left.")


def _kept_waiting_by(match: "Match", player: Player) -> list[Player]:
    if late := late_opponents(match, player):
        return late
    raise Refused("No opponent's time has run out, or your own side's has too.")


def _fresh_move(match: "Match", player: Player) -> Move:
    days = match.state.terms.days_a_turn
    return Move(number=player.moves, turn=match.turn, deadline=_back_at(match, player) + days * DAY if days else None)


def _back_at(match: "Match", player: Player) -> datetime:
    return max(match.now, player.away_until or match.now)


def _warning(match: "Match") -> timedelta:
    return min(DAY, match.state.terms.days_a_turn * DAY / 2)


def _sound_alarms(match: "Match", player: Player, move: Move) -> None:
    if move.late or not move.deadline:
        return
    if match.now >= move.deadline:
        move.late = True
        match.announce(f"{player} has run out of time.")
        match.write(player, "late", move.number)
        for other in match.opponents_of(player):
            match.write(other, "claim", player.number)
    elif not move.reminded and match.now >= move.deadline - _warning(match):
        move.reminded = True
        match.write(player, "reminder", move.number)
