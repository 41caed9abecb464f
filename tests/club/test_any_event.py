"""Every format and size of field, played at random. UMPIRE_CLUB_SEEDS=50 plays fifty times as many."""

import os
from collections import Counter
from datetime import timedelta
from functools import cache
from itertools import combinations, groupby
from random import Random

import pytest

from tests.club.clubhouse import BOTH_FORFEIT, DIRECTOR, DRAW, FARM, VOID, started
from umpire.club import brackets, directing, entering, reporting, rounds
from umpire.club.estimates import rounds_for
from umpire.club.events import FORMATS, Event
from umpire.club.fixtures import won_by
from umpire.core.errors import Refused

SEEDS = range(int(os.environ.get("UMPIRE_CLUB_SEEDS", "1")))
KINDS = [*FORMATS, "swiss-playoff"]
FIELDS = range(2, 66)
SMALL = 12


def least(players, cost):
    """By trying every pairing: the least (rematches, byes that are repeated). An empty name is a bye."""

    @cache
    def best(rest):
        tries = ((cost(rest[0], rest[n]), best(rest[1:n] + rest[n + 1 :])) for n in range(1, len(rest)))
        return min(((a + c, b + d) for (a, b), (c, d) in tries), default=(0, 0))

    return best(tuple(players))


def seats(fixture):
    return (*fixture.players, "")[:2]


def repeats_after(fixtures):
    met = Counter(frozenset(seats(fixture)) for fixture in fixtures if fixture.status == "live")
    return lambda *pair: (min(met[frozenset(pair)], 1), 0) if all(pair) else (0, met[frozenset(pair)])


def total(fixtures, cost):
    return tuple(map(sum, zip(*(cost(*seats(fixture)) for fixture in fixtures), strict=True)))


class Run:
    """One event. After each change it checks what must always hold."""

    def __init__(self, kind, field, seed, offers=(FARM,)):
        self.chance = chance = Random(f"{kind} {field} {seed}")
        plan = {
            "pairing": chance.choice(["director", "automatic"]),
            "seeding": chance.choice(["rating", "random"]),
            "playoff": chance.choice([2, 3, 4, 6, 8, 16]) * (kind == "swiss-playoff"),
            "swiss_rounds": chance.choice([0, 0, 3, field] if field <= SMALL else [0, 4]),
            "groups": chance.choice([0, 0, 2, 3, 5] if field < 30 else [0, 9]),
            "from_each_group": chance.randint(1, 3),
            "offers": offers,
            "check_in_days": chance.choice([0, 14]),
        }
        self.event = started([f"P{n}" for n in range(field)], kind.removesuffix("-playoff"), **plan).it
        self.mail, self.done = [], Counter()

    def do(self, deed, *words, may_refuse=False):
        event = self.event
        saved = event.model_dump_json() if may_refuse else ""
        before, paired, logged = [(f, seats(f)) for f in event.live], len(event.fixtures), len(event.log)
        try:
            deed(event, *words)
        except Refused:
            if not may_refuse:
                raise
            self.load(saved)
            return
        self.done[deed.__name__] += 1
        if may_refuse and event.model_dump_json() != saved:
            assert DIRECTOR in {entry.by for entry in event.log[logged:]}
        self.check_published(deed, before)
        paired = paired if deed is rounds.pair else len(event.fixtures)
        event.settle()
        self.mail += event.notices
        event.notices = []
        self.check_pairing(paired)
        self.check_games()

    def load(self, saved):
        now, self.event = self.event.now, Event.model_validate_json(saved)
        self.event.now = now

    def check_published(self, deed, before):
        assert all(seats(fixture) == players for fixture, players in before)
        gone = [fixture for fixture, _ in before if fixture.status != "live"]
        if deed in (directing.swap, entering.admit):
            assert all(fixture.is_untouched for fixture in gone)
        elif deed is entering.reinstate:
            assert all(fixture.how == "bye" for fixture in gone)
        elif deed in (directing.rule, directing.advance, directing.replay):
            assert sum(not fixture.slot for fixture in gone) <= (deed is directing.replay)
        else:
            assert not gone

    def check_pairing(self, paired):
        fixtures = self.event.fixtures
        for _, batch in groupby(fixtures[paired:], key=lambda fixture: (fixture.round, fixture.stage)):
            games = list(batch)
            if games[0].slot and not games[0].slot.startswith("losers"):
                if not (self.event.plan.has_a_league and games[0].slot.startswith("winners-1-")):
                    continue
                games = [game for game in games if game.how != "bye"]
            if games:
                self.check_repeats(games, repeats_after(fixtures[: games[0].number - 1]))

    def check_repeats(self, games, cost):
        found = total(games, cost)
        assert games[0].slot or not found[0]
        if found != (0, 0) and len(games) <= 8:
            assert found == least([name for game in games for name in seats(game)], cost)
            self.done["oracle"] += 1

    def check_games(self):
        event = self.event
        playing = event.open_games()
        busy = Counter(name for fixture in playing for name in fixture.players)
        assert {*busy} <= {*event.active}
        assert not (event.is_over and playing)
        if event.bracket or event.plan.format == "swiss":
            assert max(busy.values(), default=1) == 1
        if event.is_over and event.plan.format == "round-robin":
            assert len({frozenset(fixture.players) for fixture in event.live}) == len(event.live)
        if event.bracket:
            pairs, games = brackets.walk(event)[0], [fixture for fixture in event.live if fixture.slot]
            assert len({game.slot for game in games}) == len(games)
            assert all({*seats(game)} == {*pairs[game.slot]} for game in games)

    def verdict(self, fixture, upsets):
        odd = self.chance.random() < upsets
        return self.chance.choice([DRAW, DRAW, VOID, BOTH_FORFEIT]) if odd else won_by(self.pick(fixture.players))

    def pick(self, among):
        return self.chance.choice(among)

    def mishap(self):
        event, pick = self.event, self.pick
        game, later = pick(event.fixtures[-pick([4, 20, 9999]) :]), pick(["ask", "keep", "replay"])
        deed, *words = pick(
            [
                (entering.withdraw, pick(event.names()), DIRECTOR),
                (entering.reinstate, pick(event.names(lambda entrant: entrant.has_left) or ["P0"]), DIRECTOR),
                (entering.admit, f"P{len(event.entrants)}", DIRECTOR),
                (directing.swap, pick(event.names()), pick(event.names()), DIRECTOR),
                (directing.replay, game.number, DIRECTOR, later),
                (directing.advance, game.number, pick(game.players), DIRECTOR, later),
                (directing.rule, game.number, self.verdict(game, 0.3), "adjudicated", DIRECTOR, later),
                (directing.rule, game.number, self.verdict(game, 0.1), "forfeit", DIRECTOR, later),
                (rounds.pair, len(event.rounds) + 1, DIRECTOR),
            ]
        )
        event.now += timedelta(days=pick([0, 0, 1]))
        self.do(deed, *words, may_refuse=True)

    def play_some(self, upsets):
        def results(event):
            playing = event.open_games()
            for game in self.chance.sample(playing, self.chance.randint(1, len(playing)) if upsets else len(playing)):
                reporting.rule(event, game.number, self.verdict(game, upsets), "played", DIRECTOR)

        self.do(results)

    def unblock(self):
        """With no game to play, the director has been told what to do next."""
        event = self.event
        told = [notice.text for notice in self.mail if notice.to == DIRECTOR and notice.subject == "The round is over"]
        assert told[-1] == (rounds.wait_for(event) or f"Round {len(event.rounds) + 1} can be paired.")
        if level := brackets.undecided(event):
            self.do(directing.advance, level[0].number, self.pick(level[0].players), DIRECTOR)
        elif event.holdup:
            field = [*event.active, *[""] * (len(event.active) % 2)]
            assert least(field, repeats_after(event.fixtures))[0] > 0
            self.do(directing.end_the_league, DIRECTOR)
        else:
            assert event.plan.pairing == "director"
            self.do(rounds.pair, len(event.rounds) + 1, DIRECTOR)

    def pair_the_rest(self):
        """A round robin's rounds need not wait for results."""
        while rounds.league_goes_on(self.event):
            rounds.pair(self.event, len(self.event.rounds) + 1, DIRECTOR)
        self.do(lambda event: None)

    def play(self, mishaps=0):
        self.do(lambda event: None)
        upsets = 0.15 * bool(mishaps)
        for _ in range(2000):
            if mishaps and (self.event.is_over or self.chance.random() < 0.6):
                mishaps -= 1
                self.mishap()
            elif self.event.is_over:
                self.load(self.event.model_dump_json())
                return self.event
            elif not (mishaps or self.event.offers) and rounds.league_goes_on(self.event):
                self.pair_the_rest()
            elif self.event.open_games():
                self.play_some(upsets * bool(mishaps or self.event.bracket))
            else:
                self.unblock()
        raise AssertionError("The event does not end.")


def fields_for(kind, seed):
    """A large round robin has thousands of games, so the first seed plays most of those only once, with no sides."""
    return [n for n in FIELDS if seed or kind != "round-robin" or n <= 20]


def check_counts(event):
    field, games = len(event.entrants), [fixture for fixture in event.fixtures if len(fixture.players) == 2]
    league = Counter(frozenset(game.players) for game in games if not game.slot)
    losses = Counter(game.others(game.verdict.winner)[0] for game in games if game.slot)
    if event.plan.format in ("round-robin", "groups"):
        groups = (event.names(lambda entrant, group=group: entrant.group == group) for group in event.groups)
        assert league == {frozenset(pair): 1 for group in groups for pair in combinations(group, 2)}
    elif event.plan.format == "swiss" and not event.league_is_cut_short:
        assert len(league) == field // 2 * rounds.swiss_rounds(event.plan, field)
    if event.bracket:
        lives, (champion,) = 1 + (event.plan.format == "double-elimination"), event.champions
        assert losses.pop(champion, 0) < lives
        assert losses == dict.fromkeys({*rounds.qualifiers(event)} - {champion}, lives)


def check_sides(event):
    """The first side never goes to the player who has had it more, and a round robin is never more than one out."""
    surplus = Counter()
    for game in (fixture for fixture in event.fixtures if len(fixture.players) == 2):
        first, second = game.players
        assert surplus[first] <= surplus[second]
        surplus.update({first: 1, second: -1})
        if not game.slot:
            assert max(surplus[first], -surplus[second]) <= (3 if event.plan.format == "swiss" else 1)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", KINDS)
def test_with_no_mishap_the_games_rounds_and_sides_add_up(kind, seed):
    for field in fields_for(kind, seed):
        event = Run(kind, field, seed).play()
        assert event.champions
        assert len(event.rounds) <= rounds_for(event.plan, field)
        check_counts(event)
        check_sides(event)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", KINDS)
def test_whatever_goes_wrong_an_event_ends_or_the_director_is_told_why(kind, seed):
    done = Counter()
    for again, field in enumerate([*FIELDS, *[*range(2, SMALL)] * 4]):
        is_in_full = field in fields_for(kind, seed)
        run = Run(kind, field, 1001 * again + seed, offers=[FARM] * is_in_full)
        run.play(mishaps=run.chance.choice([4, 12, 30]) if is_in_full else 6)
        done += run.done
    assert {"withdraw", "reinstate", "admit", "swap", "replay", "rule", "pair"} <= {*done}
    assert done["oracle"] or kind in ("single-elimination", "round-robin", "swiss")
