"""C4: an event from its first round to its champion. A round that is published is never computed again."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain, zip_longest
from math import comb
from random import Random

from umpire.club import brackets, knockout, round_robin, swiss
from umpire.club.calendars import days_after
from umpire.club.contests import SIDES
from umpire.club.events import MOST_ENTRANTS, MOST_IN_A_ROUND_ROBIN, Event, Plan, Round
from umpire.club.ratings import STARTS
from umpire.club.scheduling import schedule
from umpire.core.errors import Refused, Stale
from umpire.core.names import counted, listing


def most_entrants(plan: Plan) -> int:
    if plan.format == "groups" and plan.groups:
        return min(plan.groups * MOST_IN_A_ROUND_ROBIN, MOST_ENTRANTS)
    return MOST_IN_A_ROUND_ROBIN if plan.format == "round-robin" else MOST_ENTRANTS


def swiss_rounds(plan: Plan, field: int) -> int:
    """There cannot be more than it takes for all to meet."""
    return min(plan.swiss_rounds or brackets.depth(field), field - 1 + field % 2)


def start(event: Event, ratings: Mapping[str, float], chance: Random, by: str) -> None:
    """Equal ratings are drawn by lot."""
    if event.has_started:
        return
    if event.is_over or not 2 <= len(event.entrants) <= most_entrants(event.plan):
        raise Refused(f"This format needs 2 to {most_entrants(event.plan)} players, in a tournament that is on.")
    chance.shuffle(event.entrants)
    if event.plan.seeding == "rating":
        event.entrants.sort(key=lambda entrant: -ratings.get(entrant.name, STARTS[event.plan.system]))
    if event.plan.format == "groups":
        groups = round_robin.groups_for(len(event.entrants), event.plan.groups)
        for entrant, group in zip(event.entrants, groups, strict=True):
            entrant.group = group
    event.has_started = True
    how = "lot" if event.plan.seeding == "random" else "rating"
    event.note(f"Play starts. The seeds, by {how}: {listing(event.names())}.", by)
    pair(event, 1, by)


def pair(event: Event, number: int, by: str = "") -> None:
    """To ask twice for the same round gives one."""
    if number <= len(event.rounds):
        return
    if number != len(event.rounds) + 1:
        raise Stale("That is not the next round. Look again.")
    if reason := wait_for(event):
        raise Refused(reason)
    pairing = swiss_pairing(event)
    event.rounds.append(
        Round(began=event.today, deadline=days_after(event.today, event.plan.days_a_round, event.holidays))
    )
    event.note(f"Round {number} is paired.", by)
    if pairing:
        for players in (*pairing.pairs, *([(pairing.bye,)] if pairing.bye else [])):
            schedule(event, players, "")
    elif league_goes_on(event):
        _pair_the_groups(event)
    else:
        _pair_the_knockout(event)


def wait_for(event: Event) -> str:
    """Why the next round cannot be paired yet; or nothing. A round robin's need not wait for results."""
    if not event.has_started or event.is_over:
        return "This tournament is over." if event.is_over else "Start the tournament first."
    if (playing := event.open_games()) and (event.plan.format == "swiss" or not league_goes_on(event)):
        return f"{counted(len(playing), 'game')} must have a result first."
    if level := brackets.undecided(event):
        return f"{level[0]} has no winner. Say who advances, or order a replay."
    return event.holdup


def swiss_pairing(event: Event) -> swiss.Pairing | None:
    if event.plan.format != "swiss" or not league_goes_on(event):
        return None
    return swiss.pair(event.active, event.scored(event.league_games("")), SIDES[0])


def league_goes_on(event: Event) -> bool:
    """Has it a round still to pair?"""
    if not event.plan.has_a_league or event.bracket or event.league_is_cut_short or len(event.active) < 2:
        return False
    if event.plan.format == "swiss":
        return len(event.rounds) < swiss_rounds(event.plan, len(event.entrants))
    sizes = Counter(entrant.group for entrant in event.entrants)
    return len(event.live) < sum(comb(size, 2) for size in sizes.values())


def _so_far(event: Event, group: str) -> tuple[list[str], set[frozenset[str]]]:
    met = {frozenset(fixture.players) for fixture in event.league_games(group)}
    return event.names(lambda entrant: entrant.group == group), met


def _pair_the_groups(event: Event) -> None:
    """A round of nothing but walkovers runs on into the next."""
    before = len(event.fixtures)
    while not any(fixture.is_open for fixture in event.fixtures[before:]) and league_goes_on(event):
        for group in event.groups:
            for players in round_robin.next_pairs(*_so_far(event, group)):
                schedule(event, players, group)


def qualifiers(event: Event) -> list[str]:
    """In order of seed: every group's winner, then every runner-up. Those who have left are passed over."""
    active, plan = set(event.active), event.plan
    if not plan.has_a_league:
        return event.names()
    tables = ([row.player for row in event.table(group) if row.player in active] for group in event.groups)
    through = (table[: plan.playoff if plan.format == "swiss" else plan.from_each_group] for table in tables)
    return list(filter(None, chain(*zip_longest(*through))))


def _pair_the_knockout(event: Event) -> None:
    if not event.bracket:
        knockout.begin(event, qualifiers(event))
    knockout.publish(event)


def move_on(event: Event) -> None:
    """Name the champion, or pair the next round, or tell the director what is needed."""
    if not event.has_started or event.is_called_off:
        return
    _review(event)
    while event.plan.pairing == "automatic" and not (event.open_games() or wait_for(event)):
        pair(event, len(event.rounds) + 1)
        _review(event)
    due = (
        ""
        if event.is_over or event.open_games()
        else wait_for(event) or f"Round {len(event.rounds) + 1} can be paired."
    )
    if due and due != event.director_told:
        event.write(event.directors, "The round is over", due)
    event.director_told = due


def _review(event: Event) -> None:
    event.holdup, champions = "", None if event.open_games() else _champions(event)
    if champions != event.champions:
        event.champions = champions
        event.note(news := f"{event.standing}." if champions is not None else "The tournament is open again.")
        event.write(
            sorted(event.members), "The tournament is over" if event.is_over else "The tournament continues", news
        )
    is_roomy = len(event.rounds) < len(event.active) // 2  # then a pairing always exists, by Dirac's theorem
    if not (event.is_over or event.open_games() or is_roomy):
        try:
            swiss_pairing(event)
        except swiss.NoPairing as fault:
            event.holdup = f"{fault} End the Swiss rounds here, or add a player."


def _champions(event: Event) -> list[str] | None:
    """Players who are level on every tie-break share the title."""
    if event.bracket:
        winner = knockout.champion(event)
        return None if winner is None else [winner] * bool(winner)
    if league_goes_on(event):
        return None
    if event.plan.has_a_knockout:
        return through if len(through := qualifiers(event)) < 2 else None
    table = [row for row in event.table("") if not event.entrant(row.player).has_left]
    return [row.player for row in table if row.place == table[0].place]
