"""What each letter says. It is worded as it is sent, from what its reader may know, and dropped if it is stale."""

from collections.abc import Callable
from dataclasses import dataclass

from umpire.core.names import counted, listing
from umpire.game.scenario import Plan
from umpire.game.scene import Line, Scene
from umpire.online import deeds
from umpire.online.dice_room import DiceRoom
from umpire.online.match import Match
from umpire.online.party import Party
from umpire.online.state import Letter, Player, in_words

MOST_LINES = 25
MOST_CHAT_LINES = 5


@dataclass(frozen=True)
class Wording:
    """The link opens `role`, if there is one, and is labelled `invitation`."""

    subject: str
    opening: str
    role: str
    invitation: str = "Open your seat"
    lines: tuple[str, ...] = ()
    board: tuple[Plan, Scene] | None = None
    closing: str = ""


def word(party: Party, letter: Letter) -> Wording | None:
    if letter.kind == "unseated":
        news = (
            "The organizer has re-issued your seat, so your links no longer work. If you did not ask for that, ask why."
        )
        return Wording(f"Your seat has been re-issued: {party.state.title}", news, role="")
    player = party.player(str(letter.to))
    if not player or player.address != letter.address:
        return None
    if letter.kind == "confirm":
        return None if player.confirmed else _confirm(player)
    said = _room_news(party, letter) if isinstance(party, DiceRoom) else None
    if isinstance(party, Match):
        said = _MATCH_NEWS[letter.kind](party, player, letter.about)
    if not said:
        return None
    subject, opening = said
    sealed = f"The seal of the dice is {party.state.commitment}. Keep this mail to check the record against."
    closing = f"{sealed} The link is for you alone. To stop these mails, empty your address on its Players page."
    lines, board = _briefing(party, player) if isinstance(party, Match) else ((), None)
    subject = f"{subject}: {_title(party, player)}"
    return Wording(subject, opening, player.role, lines=lines, board=board, closing=closing)


def _title(party: Party, player: Player) -> str:
    """Someone with several games of one scenario knows them by their opponents."""
    opponents = listing(map(str, party.opponents_of(player))) if isinstance(party, Match) else ""
    return f"{party.state.title}, against {opponents}" if opponents else party.state.title


def _confirm(player: Player) -> Wording:
    """Nothing in it is a user's, so it carries no message to a stranger."""
    return Wording(
        "Confirm your address for a wargame",
        "Someone has asked for mail about their game to come to this address. If that was you, confirm it.",
        player.confirming_role,
        "Confirm",
        closing="If it was not you, do nothing: you will get no mail about that game.",
    )


def _room_news(room: DiceRoom, letter: Letter) -> tuple[str, str]:
    if letter.kind == "end":
        return "Dice room closed", f"The room is closed. The secret of its dice is {room.state.secret}."
    roll = room.rolls[letter.about - 1]
    return (
        f"Roll {roll.number}",
        f'Roll {roll.number}: {roll.by} rolled {roll.dice} for "{roll.purpose}": {roll.result}',
    )


def _move(match: Match, player: Player, number: int) -> tuple[str, str] | None:
    if not player.move or player.move.number != number:
        return None
    by = f" Play by {in_words(player.move.deadline)}." if player.move.deadline else ""
    return f"Your move ({match.turn})", f"It is your move as {player.seat}.{by}"


def _reminder(match: Match, player: Player, number: int) -> tuple[str, str] | None:
    move = _move(match, player, number)
    return ("Reminder", move[1]) if move and not player.is_late else None


def _late(match: Match, player: Player, number: int) -> tuple[str, str] | None:
    if not player.is_late:
        return None
    return "Your time has run out", "Your deadline has passed. You can still play, until your opponent claims the game."


def _claim(match: Match, player: Player, number: int) -> tuple[str, str] | None:
    late = match.state.players[number - 1]
    if not late.is_late:
        return None
    return "Your opponent is out of time", f"{late} has missed the deadline. You may give more time, or claim the game."


def _proposal(match: Match, player: Player, number: int) -> tuple[str, str] | None:
    waiting = [each for each in match.state.proposals if each.by == number and player.number in each.waiting]
    return ("An offer waits for your answer", deeds.asked(match, waiting[0])) if waiting else None


def _end(match: Match, player: Player, _number: int) -> tuple[str, str] | None:
    reason = match.game.result.reason if match.game.result else ""
    return "Game over", f"{match.standing}. {reason} The secret of the dice is {match.state.secret}."


_MATCH_NEWS: dict[str, Callable[[Match, Player, int], tuple[str, str] | None]] = {
    "move": _move,
    "reminder": _reminder,
    "late": _late,
    "claim": _claim,
    "proposal": _proposal,
    "end": _end,
}


def _briefing(match: Match, player: Player) -> tuple[tuple[str, ...], tuple[Plan, Scene] | None]:
    seat = match.window(player.role)
    scene = seat.scene()
    ground = match.game.setup.scenario.ground(scene.board)
    lines = _summary([moment.line for moment in seat.history(player.seen)])
    return (*lines, *_unanswered_chat(match, player)), (ground, scene) if ground else None


def _summary(lines: list[Line]) -> list[str]:
    """A long story loses its routine lines first, and then its beginning."""
    kept = lines if len(lines) <= MOST_LINES else [line for line in lines if line.tone in ("heading", "hit", "kill")]
    told = [f"{line.board}: {line.text}" if line.board else line.text for line in kept[-MOST_LINES:]]
    rest = len(lines) - len(told)
    return [*told, f"The board shows {counted(rest, 'more event')}."] if rest else told


def _unanswered_chat(match: Match, player: Player) -> list[str]:
    heard = match.heard_by(player.role)[player.heard :]
    chat = [remark for remark in heard if remark.kind in ("chat", "team") and remark.by != player.number]
    return [f"{remark.name} says: {remark.text}" for remark in chat[-MOST_CHAT_LINES:]]
