"""The ancients scenarios: how strong `standard` is in each, and whether every result can come of it."""

from collections.abc import Iterator

import umpire
from benchmarks.figures import Figure
from umpire.lab.crews import usable_cores
from umpire.lab.simulation import Summary

SCENARIOS = "ancients/engagement-45", "ancients/engagement-46"
SEED = 2
"""It had no part in shaping the maps or the bot."""
MATCH_GAMES, BALANCE_GAMES = 100, 200


def engagements() -> Iterator[Figure]:
    """A draw is a win for nobody."""
    for scenario in SCENARIOS:
        yield against_rush(scenario, MATCH_GAMES, SEED)
        run = umpire.simulate(scenario, games=BALANCE_GAMES, seed=SEED, jobs=usable_cores())
        yield from shares(scenario, run)
        yield _rarest_level(scenario, run)


def against_rush(scenario: str, games: int, seed: int) -> Figure:
    bots = ["standard", "rush"]
    run = umpire.simulate(scenario, games=games, seed=seed, bots=bots, swap=True, jobs=usable_cores())
    share = 100 * run.bot_wins["standard"] / run.games
    rest = f"rush won {run.bot_wins['rush']}, {run.draws} drawn, {run.fallbacks} fallbacks"
    return Figure(f"standard beats rush in {scenario}", share, f"% of {run.games}", rest, at_least=70)


def shares(scenario: str, run: Summary) -> Iterator[Figure]:
    rest = f"{run.draws} drawn, {run.unfinished} unfinished, {run.fallbacks} fallbacks"
    for side, wins in run.wins.items():
        yield Figure(f"{side} wins {scenario}", 100 * wins / run.games, f"% of {run.games}", rest, at_least=30)


def _rarest_level(scenario: str, run: Summary) -> Figure:
    ended = {(found["winner"], found["level"]): found["games"] for found in run.levels}
    levels = umpire.load_scenario(scenario).scenario.victory.levels
    counts = {str(level): ended.get((None if level.draw else level.side, level.name), 0) for level in levels}
    each = " ".join(f"{level} {count} games." for level, count in counts.items())
    return Figure(f"the rarest victory level of {scenario}", min(counts.values()), "games", each, at_least=1)
