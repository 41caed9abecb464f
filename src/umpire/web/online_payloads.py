"""What a page is sent about the people at an online game. `static/online/types.js` mirrors these."""

from umpire.core.names import listing
from umpire.online import deeds
from umpire.online.match import Match
from umpire.online.party import Party
from umpire.online.state import Remark
from umpire.store.party_rows import mark_of
from umpire.web import payloads
from umpire.web.payloads import Json, Looking


def position(match: Match, role: str, asked: Looking, heard: int) -> Json:
    seat, player = match.window(role), match.player(role)
    shown = payloads.position(match.game, seat, asked)
    if match.due and not seat.is_due:
        shown["prompt"]["text"] = f"Waiting for {listing(map(str, match.due))}."
    return shown | {
        "can_undo": bool(player and match.can_undo(player)),
        "allows_hints": match.allows_hints(role),
        "is_thinking": match.is_thinking and not seat.is_due,
        "seen": player.seen if player else seat.last_moment,
        "company": company(match, role, heard),
    }


def company(party: Party, role: str, heard: int) -> Json:
    """The talk after the first `heard` lines, and what is open to the role besides moving."""
    player = party.player(role)
    return {
        "mark": mark_of(party, role),
        "talk": [_remark(number, said) for number, said in enumerate(party.heard_by(role)[heard:], heard + 1)],
        "situation": deeds.situation(party, player) if isinstance(party, Match) else "",
        "deeds": deeds.open_to(party, player) if isinstance(party, Match) and player else [],
        "deadlines": [
            {"whose": "Your" if other is player else f"{other}'s", "at": other.move.deadline.isoformat()}
            for other in party.people
            if other.move and other.move.deadline
        ],
        "is_due": bool(player and player.move),
        "is_over": party.state.is_over,
    }


def _remark(number: int, remark: Remark) -> Json:
    shown = remark.model_dump(mode="json", include={"kind", "at", "text", "by", "name"})
    shown |= {"by": None} if remark.kind == "notice" and remark.to == (remark.by,) else {}  # it is news to its reader
    return shown | {"number": number, "roll": remark.roll and remark.roll.model_dump()}
