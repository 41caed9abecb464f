"""Online games for the benchmarks to play."""

from umpire.game.catalog import Setup
from umpire.online.match import Match
from umpire.store import Store
from umpire.store.keys import Key, new_token


def begun(setup: Setup) -> Match:
    match = Match.new(setup, {})
    for player in match.people:
        match.sit(player, player.seat, new_token())
    match.settle()
    return match


def stored(store: Store, match: Match) -> tuple[str, dict[str, str]]:
    """The match's id, and for each role the cookie of its own browser."""
    match.seat_players()
    party_id, tokens = store.parties.add(match), {player.role: new_token() for player in match.people}
    for role, token in tokens.items():
        store.parties.add_key(token, Key(party_id, role, 0), is_link=False)
    return party_id, tokens
