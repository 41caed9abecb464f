"""What a player can do about a match besides move: resign, offer a draw, ask for a take-back, answer, or claim."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.core.errors import Stale
from umpire.core.names import counted, listing
from umpire.game.endings import DRAW, RESIGN
from umpire.game.log import TAKE_BACK
from umpire.online import clocks
from umpire.online.match import Match
from umpire.online.state import Player, Proposal, ProposalKind

ASKS: dict[ProposalKind, str] = {
    "draw": "offers a draw",
    "resign": "wants to resign for the whole side",
    "take-back": "asks to take back their last action, and all that has followed it",
}


@dataclass(frozen=True, slots=True)
class Deed:
    """`id` names the occasion too, so that a late or repeated one does nothing else. `confirm` is asked first."""

    id: str
    label: str
    confirm: str = ""
    pressing: bool = False


def open_to(match: Match, player: Player) -> list[Deed]:
    if not match.has_begun or match.game.result or player.is_open:
        return []
    return [*_answers(match, player), *_claims(match, player), *_proposals(match, player)]


def situation(match: Match, player: Player | None) -> str:
    """What the pressing deeds are about."""
    late = [str(other) for other in match.people if other.move and other.move.late]
    news = [f"Time has run out for {listing(late)}."] if late else []
    if (proposal := match.state.proposal) and player and player.number in (proposal.by, *proposal.waiting):
        waiting = listing(str(match.state.players[number - 1]) for number in proposal.waiting)
        answer = f" Waiting for {waiting} to answer." if player.number == proposal.by else ""
        news.append(asked(match, proposal) + answer)
    return " ".join(news)


def asked(match: Match, proposal: Proposal) -> str:
    return f"{match.state.players[proposal.by - 1]} {ASKS[proposal.kind]}."


def do(match: Match, player: Player, deed: str) -> None:
    if deed not in (each.id for each in open_to(match, player)):
        raise Stale("That is no longer open to you.")
    name, proposal = deed.partition(":")[0], match.state.proposal
    if name == "claim":
        clocks.claim(match, player)
    elif name == "grant":
        clocks.grant_time(match, player)
    elif name == "agree" and proposal:
        _agree(match, player, proposal)
    elif name in ("decline", "withdraw") and proposal:
        match.state.proposal = None
        match.announce(
            f"{player} {'declines' if name == 'decline' else 'withdraws the offer'}.", to=_audience(match, proposal)
        )
    else:
        _propose(match, player, next(kind for kind in ASKS if kind == name))


def _answers(match: Match, player: Player) -> Iterator[Deed]:
    if not (proposal := match.state.proposal):
        return
    if player.number in proposal.waiting:
        ending = "" if proposal.kind == TAKE_BACK else f"{asked(match, proposal)} Agree, and end the game?"
        yield Deed(f"agree:{proposal.number}", "Agree", ending, pressing=True)
        yield Deed(f"decline:{proposal.number}", "Decline", pressing=True)
    elif player.number == proposal.by:
        yield Deed(f"withdraw:{proposal.number}", "Withdraw", pressing=True)


def _claims(match: Match, player: Player) -> Iterator[Deed]:
    if clocks.late_opponents(match, player):
        yield Deed("grant", f"Give {counted(match.state.terms.days_a_turn, 'more day')}", pressing=True)
        yield Deed("claim", "Claim the game", "End the game, and win it on time?", pressing=True)


def _proposals(match: Match, player: Player) -> Iterator[Deed]:
    """The computer allows any take-back, and accepts no draw."""
    occasion, is_free = match.state.proposals, not match.state.proposal
    if is_free and match.game.log.can_take_back(player.seat) and not match.can_undo(player):
        yield Deed(f"{TAKE_BACK}:{occasion}", "Ask for a take-back")
    if is_free and match.opponents_of(player):
        yield Deed(f"{DRAW}:{occasion}", "Offer a draw", "Offer to end the game as a draw?")
    if is_free or len(match.team_of(player)) == 1:
        yield Deed(f"{RESIGN}:{occasion}", "Resign", "Resign, and lose the game?")


def _propose(match: Match, player: Player, kind: ProposalKind) -> None:
    others = [other for other in (match.team_of(player) if kind == RESIGN else match.people) if other is not player]
    if others:
        match.check_pace(player)
    match.state.proposals += 1
    waiting = [other.number for other in others]
    proposal = Proposal(number=match.state.proposals, kind=kind, by=player.number, waiting=waiting)
    if not others:
        _carry_out(match, proposal)
        return
    match.state.proposal = proposal
    match.announce(asked(match, proposal), by=player, to=_audience(match, proposal))
    for other in others:
        if not other.move:
            match.write(other, "proposal", proposal.number)


def _agree(match: Match, player: Player, proposal: Proposal) -> None:
    proposal.waiting.remove(player.number)
    match.announce(f"{player} agrees.", to=_audience(match, proposal))
    match.state.last_mover = player.number
    if not proposal.waiting:
        _carry_out(match, proposal)


def _audience(match: Match, proposal: Proposal) -> list[Player] | None:
    """Thoughts of resigning stay within the side."""
    return match.team_of(match.state.players[proposal.by - 1]) if proposal.kind == RESIGN else None


def _carry_out(match: Match, proposal: Proposal) -> None:
    player, match.state.proposal = match.state.players[proposal.by - 1], None
    if proposal.kind == TAKE_BACK:
        match.take_back(player)
    else:
        match.game.log.play(player.seat, proposal.kind)
