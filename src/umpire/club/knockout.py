"""Playing a bracket: which games come next, and what a correction does to those that follow."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from umpire.club import brackets
from umpire.club.brackets import NOBODY, Pair
from umpire.club.events import Event, Slot
from umpire.club.fixtures import Fixture
from umpire.club.matching import cheapest_pairs
from umpire.club.scheduling import schedule, take_off

AGAIN, TWO_SEEDS, MOVED = 1_000_000, 1_000, 1
"""What a pair costs: a rematch or a second bye; two who were to be kept apart; and any change from the draw."""


def begin(event: Event, seeds: Sequence[str]) -> None:
    event.bracket = brackets.drawn(seeds, is_double=event.plan.format == "double-elimination")
    if event.plan.format == "groups":
        first = [s for s in event.bracket if s.column == 1 and all(feed.of for feed in s.feeds)]
        _keep_apart(event, first)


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
    players = [brackets.player_from(feed, exits) for feed in feeds]
    met = {frozenset((*f.players, NOBODY)[:2]) for f in event.live}

    def cost(one: int, other: int) -> int:
        is_again = frozenset((players[one], players[other])) in met
        return AGAIN * is_again + TWO_SEEDS * (one % 2 == other % 2) + MOVED * (one // 2 != other // 2)

    for slot, pair in zip(slots, cheapest_pairs(feeds, cost), strict=True):
        slot.feeds = pair


def _schedule(event: Event, slot: Slot, pair: Pair, in_round: int = 0) -> None:
    if brackets.needs_a_game(slot, pair):
        schedule(event, [name for name in pair if name], brackets.name_of(event, slot), slot.key, in_round)


def mend(event: Event) -> list[Fixture]:
    """Replace each game that no longer has the right players. Returns those of them that were played, or begun."""
    exits, lost = dict[str, tuple[str, str]](), list[Fixture]()
    fixtures = brackets.fixtures_by_slot(event)
    for slot in event.bracket:
        pair, fixture = brackets.pair_in(event, slot, exits), fixtures.get(slot.key)
        if fixture and not (brackets.needs_a_game(slot, pair) and {*fixture.players} == {*pair} - {NOBODY}):
            lost += [fixture] * (not fixture.is_untouched)
            take_off(event, fixture)
            _schedule(event, slot, pair, fixture.round)
            fixture = brackets.fixtures_by_slot(event).get(slot.key)
        if leaving := brackets.exit_from(slot, pair, fixture):
            exits[slot.key] = leaving
    return lost


def would_lose(event: Event) -> list[Fixture]:
    """What `mend` would return, with nothing changed."""
    return mend(event.model_copy(deep=True)) if event.bracket else []


def champion(event: Event) -> str | None:
    """None while it is not known."""
    leaving = brackets.walk(event)[1].get(event.bracket[-1].key)
    return leaving and leaving[0]
