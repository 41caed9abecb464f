"""The match board."""

from collections.abc import Callable

from fastapi import APIRouter, Response

from umpire.club.contests import NotYours
from umpire.club.match_board import CODES, FEWEST_SEATS, MOST_SEATS, Listing, codes_in
from umpire.club.members import Member
from umpire.core.errors import Refused
from umpire.web.browsers import Browser
from umpire.web.club import offers, typed
from umpire.web.club.access import Anyone, Signed, club_page, deed_named, on_to
from umpire.web.room import Form, InRoom

MOST_AT_ONCE = 40

router = APIRouter(prefix="/club/board")


def _withdraw(listing: Listing, me: Member) -> None:
    if me.name != listing.owner and not me.is_administrator:
        raise NotYours("Only the member who listed it can withdraw it.")
    listing.withdraw(me.name)


DEEDS: dict[str, Callable[[Listing, Member], None]] = {
    "accept": lambda listing, me: listing.accept(me.name),
    "gamemaster": lambda listing, me: listing.gamemaster(me.name),
    "leave": lambda listing, me: listing.leave(me.name),
    "start": lambda listing, me: listing.start(me.name),
    "withdraw": _withdraw,
}


@router.get("")
def board(room: InRoom, browser: Browser, me: Anyone) -> Response:
    contests = room.store.contests
    going = [(each.id, contests.read(each.id, Listing)) for each in contests.listed("match") if not each.is_over]
    return club_page(
        "board",
        me,
        listed=[(name, listing) for name, listing in going if listing.is_listed],
        playing=[(name, listing) for name, listing in going if not listing.is_listed],
        numbers={member.name: member.number for member in room.store.members.all()},
        codes=CODES,
        titles=contests.titles(),
        scenarios=offers.choices(room, browser),
    )


@router.post("")
def list_a_game(room: InRoom, me: Signed, form: Form) -> Response:
    """With the code G, whoever lists a game of more than two is its gamemaster, and does not play."""
    if sum(not each.is_over for each in room.store.contests.listed("match", member=me.name)) >= MOST_AT_ONCE:
        raise Refused(f"A member lists no more games while in {MOST_AT_ONCE}. Finish or withdraw one first.")
    offered, codes = offers.offer_in(room, form), codes_in(typed.line(form, "codes", "The codes", 40))
    seats = typed.number({"seats": "2"} | form, "seats", FEWEST_SEATS, MOST_SEATS)
    if offered and offered.offer.setup and seats != FEWEST_SEATS:
        raise Refused("A match on our own board has two players.")
    title = typed.heading(form.get("title", "").strip() or (offered.title if offered else ""), "The game's title")
    is_gamemaster = "G" in codes and seats > FEWEST_SEATS
    listing = Listing(
        name=f"{title}: {offered.offer.name}" if offered else title,
        title=title,
        is_rated="X" not in codes,
        directors=[me.name] * is_gamemaster,
        offers=[offered.offer] if offered else [],
        owner=me.name,
        publisher=typed.line(form, "publisher", "The publisher"),
        codes=codes,
        remarks=typed.line(form, "remarks", "The note", 300),
        seats=seats,
        waiting=[me.name] * (not is_gamemaster),
    )
    return on_to(f"board/{room.store.contests.add(listing)}")


@router.get("/{listing_id}")
def listing_page(room: InRoom, me: Anyone, listing_id: str) -> Response:
    listing = room.store.contests.read(listing_id, Listing)
    return (
        on_to(f"games/{listing_id}/1") if listing.fixtures else club_page("listing", me, id=listing_id, listing=listing)
    )


@router.post("/{listing_id}/{name}")
def do(room: InRoom, me: Signed, listing_id: str, name: str) -> Response:
    deed = deed_named(name, DEEDS)
    room.store.contests.change(listing_id, Listing, lambda listing: deed(listing, me))
    return on_to(f"board/{listing_id}")
