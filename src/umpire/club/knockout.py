"""Playing a bracket: which games come next, and what a correction does to those that follow."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from umpire.club import brackets
from umpire.club.brackets import NOBODY, Pair
from umpire.club.events import Event, Slot
from umpire.club.fixtures import Fixture
from umpire.club.matching import cheapest_pairs
from umpire.club.scheduling import draft, schedule, take_off

REMATCH, SECOND_BYE, TWO_SEEDS, MOVED = 1000**4, 1000**2, 1000, 1
"""What a pair costs. The last two are for two who were to be kept apart, and for any change from the draw."""
DAYS_TO_BEGIN = 3


def begin(event: Event, seeds: Sequence[str]) -> None:
    """After a league, the best seeds keep their byes, and the others open against somebody new if they can."""
    event.bracket = brackets.drawn(seeds, is_double=event.plan.format == "double-elimination")
    if event.plan.has_a_league:
        _keep_apart(event, [s for s in event.bracket if s.column == 1 and all(feed.of for feed in s.feeds)])


def publish(event: Event) -> None:
    """Every game whose players are known. Byes are passed through at once, so that nobody waits on one."""
    while ready := next(_ready(event), None):
        if ready[0].part == "losers":
            _keep_apart(event, ready)
        pairs = brackets.walk(event)[0]
        for slot in ready:
            _schedule(event, slot, pairs[slot.key])


def _ready(event: Event) -> Iterator[list[Slot]]:
    """By column. One of the losers' waits until all of its players are known, so that it can be rearranged."""
    pairs, taken = brackets.walk(event)[0], brackets.fixtures_by_slot(event)
    for (part, _), slots in groupby(event.bracket, key=lambda slot: (slot.part, slot.column)):
        column = [slot for slot in slots if slot.key not in taken]
        ready = [slot for slot in column if brackets.needs_a_game(slot, pairs[slot.key])]
        if ready and not (part == "losers" and any(None in pairs[slot.key] for slot in column)):
            yield ready


def _keep_apart(event: Event, slots: Sequence[Slot]) -> None:
    """Pair these slots' players anew, as near to the draw as will avoid rematches and second byes."""
    feeds, exits = [feed for slot in slots for feed in slot.feeds], brackets.walk(event)[1]
    players = [brackets.player_from(feed, exits) or NOBODY for feed in feeds]
    met = Counter(frozenset((*f.players, NOBODY)[:2]) for f in event.live)

    def cost(one: int, other: int) -> int:
        pair = frozenset((players[one], players[other]))
        again = SECOND_BYE * met[pair] if NOBODY in pair else REMATCH * (pair in met)
        return again + TWO_SEEDS * (one % 2 == other % 2) + MOVED * (one // 2 != other // 2)

    # The first of each slot stays where it is, or the top seeds could land in one half.
    pairs = sorted(sorted(pair, key=lambda place: place % 2) for pair in cheapest_pairs(range(len(feeds)), cost))
    for slot, (one, other) in zip(slots, pairs, strict=True):
        slot.feeds = feeds[one], feeds[other]


def _schedule(event: Event, slot: Slot, pair: Pair, in_round: int = 0) -> None:
    if brackets.needs_a_game(slot, pair):
        schedule(event, [name for name in pair if name], brackets.name_of(event, slot), slot.key, in_round)


def _misfits(event: Event) -> Iterator[tuple[Slot, Pair, Fixture]]:
    """Each game that no longer has the right players, with those whom it should have."""
    exits, fixtures = dict[str, tuple[str, str]](), brackets.fixtures_by_slot(event)
    for slot in event.bracket:
        pair, fixture = brackets.pair_in(event, slot, exits), fixtures.get(slot.key)
        players = [name for name in pair if name] if brackets.needs_a_game(slot, pair) else []
        if fixture and {*fixture.players} != {*players}:
            yield slot, pair, fixture
            fixture = draft(event, players) if players else None
        if leaving := brackets.exit_from(slot, pair, fixture):
            exits[slot.key] = leaving


def would_lose(event: Event) -> list[Fixture]:
    """The games that `mend` would take off, though they have been played or begun."""
    return [fixture for _, _, fixture in _misfits(event) if not fixture.is_untouched]


def might_lose(event: Event) -> list[Fixture]:
    """Those, and any that the players may have begun where the umpire cannot see."""
    return [fixture for _, _, fixture in _misfits(event) if not fixture.is_untouched or _may_be_going(event, fixture)]


def _may_be_going(event: Event, fixture: Fixture) -> bool:
    offer, days = event.offer_of(fixture), (event.today - event.rounds[fixture.round - 1].began).days
    has_chosen = fixture.has_sides and event.plan.sides == "chosen"
    is_elsewhere = not (fixture.is_a_formality or (offer and offer.setup))
    return is_elsewhere and (bool(fixture.party_id) or has_chosen or days >= DAYS_TO_BEGIN)


def mend(event: Event, by: str) -> None:
    """Replace each game that no longer has the right players."""
    misfits = list(_misfits(event))
    for _, _, fixture in misfits:
        take_off(event, fixture)
    for slot, pair, fixture in misfits:
        _schedule(event, slot, pair, fixture.round)
        if not fixture.is_a_formality:
            fate = f"replaced by {event.fixtures[-1]}" if brackets.needs_a_game(slot, pair) else "cancelled"
            event.note(f"{fixture.stage}: {fixture} is {fate}.", by)


def champion(event: Event) -> str | None:
    """None while it is not known."""
    leaving = brackets.walk(event)[1].get(event.bracket[-1].key)
    return leaving and leaving[0]
