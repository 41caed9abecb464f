"""The pages of an online game or a dice room, as one role sees them."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response

from umpire.core.procedures import switches
from umpire.game.catalog import Setup
from umpire.game.players import levels_of
from umpire.game.ruleset import StandingOrder
from umpire.online import clocks
from umpire.online.match import Match
from umpire.online.party import ORGANIZER, WATCHER, Party
from umpire.online.state import Player
from umpire.store import Visit
from umpire.store.keys import Key, link_to
from umpire.store.party_rows import mark_of
from umpire.web.browsers import Browser, derived
from umpire.web.guests import AsGuest, Guest
from umpire.web.lobby import opening_scene
from umpire.web.showing import Showing, attachment, rules_shown
from umpire.web.templating import page

router = APIRouter(prefix="/online/{party_id}/{role}")


@dataclass(frozen=True)
class Seated:
    """A line of the list of players, with no more than every visitor may know."""

    role: str
    seat: str
    who: str
    is_open: bool
    is_person: bool
    formations: tuple[str, ...]
    note: str


@router.get("")
def place(guest: AsGuest, request: Request, _browser: Browser) -> Response:
    """Wherever the role's link should lead just now."""
    with guest.visiting() as visit:
        party, player = visit.party, visit.party.player(guest.role)
        if player and player.is_open:
            return _sitting_page(guest, party)
        if party.absent or guest.role == ORGANIZER:
            return _players_page(guest, visit, request)
        return _showing(guest, party).table("board") if isinstance(party, Match) else _page("dice_room", guest, party)


@router.get("/players")
def players(guest: AsGuest, request: Request) -> Response:
    with guest.visiting() as visit:
        return _players_page(guest, visit, request)


@router.get("/replay")
def replay(guest: AsGuest) -> Response:
    with guest.at_the_board() as match:
        return _showing(guest, match).table("replay")


@router.get("/result")
def result(guest: AsGuest) -> Response:
    with guest.at_the_board() as match:
        return _showing(guest, match).result()


@router.get("/luck")
def luck(guest: AsGuest) -> Response:
    with guest.at_the_board() as match:
        return _showing(guest, match).luck()


@router.get("/record")
def download(guest: AsGuest) -> Response:
    """The role's transcript until play is over, and then the whole record."""
    with guest.visiting() as visit:
        party, kind = visit.party, "record" if visit.party.state.is_over else "transcript"
        return attachment(party.download(guest.role), party.state.title, guest.party_id[:6], kind)


def _showing(guest: Guest, match: Match) -> Showing:
    names = {player.seat: _described(player) for player in match.state.players}
    return Showing(match.game, match.window(guest.role), guest.here, names, _facts(guest, match))


def _described(player: Player) -> str:
    if player.computer:
        return f"computer, {player.computer}"
    return f"{player} (seat re-issued)" if player.newcomer_at else str(player)


def _facts(guest: Guest, party: Party) -> dict[str, object]:
    player = party.player(guest.role)
    return {
        "here": guest.here,
        "mark": mark_of(party, guest.role),
        "player": player and player.number,
        "has_team": bool(player and len(party.team_of(player)) > 1),
        "commitment": party.state.commitment,
        "phrases": party.state.phrases,
    }


def _page(name: str, guest: Guest, party: Party, **values: object) -> Response:
    state, player = party.state, party.player(guest.role)
    match = party if isinstance(party, Match) else None
    return page(
        name,
        here=guest.here,
        online=_facts(guest, party),
        title=state.title,
        scenario=match and match.game.setup.scenario,
        side=match and match.window(guest.role).side_number,
        terms=state.terms,
        me=player,
        seats=[_seated(party, each) for each in state.players],
        standing=party.standing,
        has_begun=not party.absent,
        is_over=state.is_over,
        seal=(state.commitment, state.phrases, state.is_over and state.secret),
        has_mail=bool(guest.room.hosting.relay),
        **values,
    )


def _sitting_page(guest: Guest, party: Party) -> Response:
    if not isinstance(party, Match):
        return _page("sit", guest, party)
    setup = party.game.setup
    return _page("sit", guest, party, opening=setup.scenario.ground() and opening_scene(setup), **rules_shown(setup))


def _players_page(guest: Guest, visit: Visit, request: Request) -> Response:
    party, player, organizes = visit.party, visit.party.player(guest.role), ORGANIZER in visit.roles
    roles = [*(p.role for p in party.people if p is player or (organizes and p.is_open)), WATCHER]
    site = guest.room.hosting.site or str(request.base_url)
    match = party if isinstance(party, Match) else None
    return _page(
        "players",
        guest,
        party,
        organizes=organizes,
        links={role: link_to(site, _token(guest, party, role)) for role in [*roles, *[ORGANIZER] * organizes]},
        is_public=guest.room.hosting.is_public,
        notices=[remark for remark in party.heard_by(guest.role) if remark.kind == "notice"][-3:],
        bots=levels_of(match.game.setup.ruleset) if match and not party.state.is_the_clubs else [],
        orders=_standing_orders(match.game.setup) if match else (),
        vacation=clocks.vacation_left(match, player) if match and player else 0,
    )


def _standing_orders(setup: Setup) -> list[StandingOrder]:
    on = {switch.name for switch in switches(setup.rules) if switch.value == "on"}
    return [order for order in setup.ruleset.standing_orders if order.option in (None, *on)]


def _token(guest: Guest, party: Party, role: str) -> str:
    """A link for the role. This browser is shown the same one each time, until it is replaced."""
    key = Key(guest.party_id, role, party.issue(role))
    guest.room.store.parties.add_key(token := derived(guest.token, *key), key, is_link=True)
    return token


def _seated(party: Party, player: Player) -> Seated:
    formations = party.game.log.commands.formations.get(player.seat, ()) if isinstance(party, Match) else ()
    who = f"The computer ({player.computer})" if player.computer else player.name
    away = player.away_until if player.away_until and player.away_until > party.now else None
    note = "out of time" if player.is_late else f"away until {away:%d %B}" if away else ""
    return Seated(player.role, player.seat, who, player.is_open, not player.computer, formations, note)
