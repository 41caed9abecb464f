"""The shape of a knockout, and who stands where in it."""

from collections.abc import Iterator, Mapping, Sequence

from umpire.club.events import Event, Feed, Slot
from umpire.club.fixtures import Fixture

NOBODY = ""
Pair = tuple[str | None, str | None]
"""None is a player who is not known yet."""
Exits = Mapping[str, tuple[str, str]]
"""By slot, who goes on from it as the winner and who as the loser."""


def depth(field: int) -> int:
    """The rounds of a single elimination."""
    return max((field - 1).bit_length(), 1)


def drawn(seeds: Sequence[str], *, is_double: bool) -> list[Slot]:
    """Each slot comes after those that feed it. The best seeds have the byes, and meet last."""
    order = [0]
    for _ in range(depth(len(seeds))):
        order = [seed for better in order for seed in (better, 2 * len(order) - 1 - better)]
    columns = [_column("winners", 1, [Feed(of=seeds[seed] if seed < len(seeds) else NOBODY) for seed in order])]
    while len(columns[-1]) > 1:
        columns.append(_column("winners", len(columns) + 1, _feeds("winner", columns[-1])))
    winners = [slot for column in columns for slot in column]
    return [*winners, *_second_chances(columns)] if is_double else winners


def _feeds(kind: str, slots: Sequence[Slot]) -> list[Feed]:
    return [Feed.model_validate({"kind": kind, "of": slot.key}) for slot in slots]


def _column(part: str, number: int, feeds: Sequence[Feed]) -> list[Slot]:
    pairs = enumerate(zip(feeds[::2], feeds[1::2], strict=True))
    return [Slot.model_validate({"part": part, "column": number, "row": row, "feeds": pair}) for row, pair in pairs]


def _second_chances(winners: list[list[Slot]]) -> Iterator[Slot]:
    """The survivors play each other, and then those who drop from the next round of winners."""
    alive, number = _feeds("loser", winners[0]), 0
    for turn, column in enumerate(winners[1:]):
        yield from (among_themselves := _column("losers", number := number + 1, alive))
        dropping = _feeds("loser", column)[:: 1 if turn % 2 else -1]
        mixed = [feed for pair in zip(_feeds("winner", among_themselves), dropping, strict=True) for feed in pair]
        yield from (against_droppers := _column("losers", number := number + 1, mixed))
        alive = _feeds("winner", against_droppers)
    yield from (final := _column("final", 1, [*_feeds("winner", winners[-1]), *alive]))
    yield from _column("reset", 1, [*_feeds("loser", final), *_feeds("winner", final)])


def fixtures_by_slot(event: Event) -> dict[str, Fixture]:
    return {fixture.slot: fixture for fixture in event.live if fixture.slot}


def player_from(feed: Feed, exits: Exits) -> str | None:
    if feed.kind == "player":
        return feed.of
    return exits[feed.of][feed.kind == "loser"] if feed.of in exits else None


def pair_in(event: Event, slot: Slot, exits: Exits) -> Pair:
    first, second = (player_from(feed, exits) for feed in slot.feeds)
    if slot.part == "reset" and second is not None and second == player_from(event.bracket[-2].feeds[0], exits):
        return NOBODY, second
    return first, second


def needs_a_game(slot: Slot, pair: Pair) -> bool:
    """A bye counts as one, but not a second final that there is no call for."""
    return None not in pair and (all(pair) if slot.part == "reset" else any(pair))


def exit_from(slot: Slot, pair: Pair, fixture: Fixture | None) -> tuple[str, str] | None:
    """A draw or a void game has none until the director says who advances."""
    if None not in pair and not needs_a_game(slot, pair):
        return pair[0] or pair[1] or NOBODY, NOBODY
    if not (fixture and fixture.verdict):
        return None
    if fixture.advances is None and fixture.verdict.kind in ("draw", "void"):
        return None
    winner = fixture.verdict.winner if fixture.advances is None else fixture.advances
    return (winner, next(iter(fixture.others(winner)), NOBODY)) if winner else (NOBODY, NOBODY)


def walk(event: Event) -> tuple[dict[str, Pair], dict[str, tuple[str, str]]]:
    """The players in each slot, and the exits from those that are decided."""
    fixtures, pairs, exits = fixtures_by_slot(event), dict[str, Pair](), dict[str, tuple[str, str]]()
    for slot in event.bracket:
        pairs[slot.key] = pair_in(event, slot, exits)
        if leaving := exit_from(slot, pairs[slot.key], fixtures.get(slot.key)):
            exits[slot.key] = leaving
    return pairs, exits


def undecided(event: Event) -> list[Fixture]:
    """Games that are over, and send nobody on."""
    level = (f for f in fixtures_by_slot(event).values() if f.verdict and f.verdict.kind in ("draw", "void"))
    return [fixture for fixture in level if fixture.advances is None]


def name_of(event: Event, slot: Slot) -> str:
    if slot.part in ("final", "reset"):
        return "Final" if slot.part == "final" else "Second final"
    last = max(other.column for other in event.bracket if other.part == slot.part)
    if event.plan.format == "double-elimination":
        return f"{slot.part.title()}' {'final' if slot.column == last else f'round {slot.column}'}"
    return {0: "Final", 1: "Semi-final", 2: "Quarter-final"}.get(
        last - slot.column, f"Last {2 << (last - slot.column)}"
    )
