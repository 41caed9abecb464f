"""What a player can do about a match besides move: resign, offer a draw, ask for a take-back, answer, or claim."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.core.errors import Stale
from umpire.core.names import counted, listing
from umpire.game.endings import DRAW, RESIGN
from umpire.game.log import TAKE_BACK
from umpire.online import clocks
from umpire.online.match import Match
from umpire.online.party import NO_LONGER_COUNTS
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
    """What the pressing deeds are about, and anything else that must not be missed."""
    late = [str(other) for other in match.people if other.is_late]
    news = [f"Time has run out for {listing(late)}."] if late else []
    if match.state.is_closed_by_the_club and not match.state.is_over:
        news.append(NO_LONGER_COUNTS)
    if player and (proposal := in_hand(match, player)):
        waiting = listing(str(match.state.players[number - 1]) for number in proposal.waiting)
        news.append(asked(match, proposal) + (f" Waiting for {waiting}." if player.number == proposal.by else ""))
    return " ".join(news)


def in_hand(match: Match, player: Player) -> Proposal | None:
    """The oldest proposal that the player has made or has to answer."""
    return next((each for each in match.state.proposals if player.number in (each.by, *each.waiting)), None)


def asked(match: Match, proposal: Proposal) -> str:
    return f"{match.state.players[proposal.by - 1]} {ASKS[proposal.kind]}."


def do(match: Match, player: Player, deed: str) -> None:
    if deed not in (each.id for each in open_to(match, player)):
        raise Stale("That is no longer open to you.")
    name, proposal = deed.partition(":")[0], in_hand(match, player)
    match.note_mover(player)
    if name == "claim":
        clocks.claim(match, player)
    elif name == "grant":
        clocks.grant_time(match, player)
    elif name == "agree" and proposal:
        _agree(match, player, proposal)
    elif name in ("decline", "withdraw") and proposal:
        match.state.proposals.remove(proposal)
        words = "declines" if name == "decline" else "withdraws the offer"
        match.announce(f"{player} {words}.", to=_audience(match, proposal))
    else:
        _propose(match, player, next(kind for kind in ASKS if kind == name))


def _answers(match: Match, player: Player) -> Iterator[Deed]:
    if not (proposal := in_hand(match, player)):
        return
    occasion = f"{proposal.by}.{proposal.number}"
    if player.number == proposal.by:
        yield Deed(f"withdraw:{occasion}", "Withdraw", pressing=True)
    else:
        ending = "" if proposal.kind == TAKE_BACK else f"{asked(match, proposal)} Agree, and end the game?"
        yield Deed(f"agree:{occasion}", "Agree", ending, pressing=True)
        yield Deed(f"decline:{occasion}", "Decline", pressing=True)


def _claims(match: Match, player: Player) -> Iterator[Deed]:
    if clocks.late_opponents(match, player):
        yield Deed("grant", f"Give {counted(match.state.terms.days_a_turn, 'more day')}", pressing=True)
        yield Deed("claim", "Claim the game", "End the game, and win it on time?", pressing=True)


def _proposals(match: Match, player: Player) -> Iterator[Deed]:
    """There is one public proposal at a time. The computer allows any take-back, and accepts no draw."""
    team, pending = [friend.number for friend in match.team_of(player)], match.state.proposals
    if all(proposal.kind == RESIGN for proposal in pending):
        if match.game.log.can_take_back(player.seat) and not match.can_undo(player):
            yield Deed(f"{TAKE_BACK}:{player.proposals}", "Ask for a take-back")
        if match.opponents_of(player):
            yield Deed(f"{DRAW}:{player.proposals}", "Offer a draw", "Offer to end the game as a draw?")
    if not any(proposal.kind == RESIGN and proposal.by in team for proposal in pending):
        yield Deed(f"{RESIGN}:{player.proposals}", "Resign", "Resign, and lose the game?")


def _propose(match: Match, player: Player, kind: ProposalKind) -> None:
    others = [other for other in (match.team_of(player) if kind == RESIGN else match.people) if other is not player]
    if others:
        match.check_pace(player)
    player.proposals += 1
    proposal = Proposal(number=player.proposals, kind=kind, by=player.number, waiting=[o.number for o in others])
    match.state.proposals.append(proposal)
    if not others:
        _carry_out(match, proposal)
        return
    match.announce(asked(match, proposal), by=player, to=_audience(match, proposal))
    for other in others:
        if not other.move:
            match.write(other, "proposal", player.number)


def _agree(match: Match, player: Player, proposal: Proposal) -> None:
    proposal.waiting.remove(player.number)
    match.announce(f"{player} agrees.", to=_audience(match, proposal))
    if not proposal.waiting:
        _carry_out(match, proposal)


def _audience(match: Match, proposal: Proposal) -> list[Player] | None:
    """Thoughts of resigning stay within the side."""
    return match.team_of(match.state.players[proposal.by - 1]) if proposal.kind == RESIGN else None


def _carry_out(match: Match, proposal: Proposal) -> None:
    player = match.state.players[proposal.by - 1]
    match.state.proposals.remove(proposal)
    if proposal.kind == TAKE_BACK:
        match.take_back(player)
    else:
        match.game.log.play(player.seat, proposal.kind)
