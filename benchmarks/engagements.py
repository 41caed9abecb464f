"""The ancients scenarios: how strong `standard` is in each, and whether both sides can win it."""

from collections.abc import Iterator

import umpire
from benchmarks.figures import Figure
from umpire.lab.crews import usable_cores

SEEDS = {"ancients/engagement-45": 0, "ancients/engagement-46": 1}
"""None of these had a part in shaping its map."""
MATCH_GAMES, BALANCE_GAMES = 100, 120


def engagements() -> Iterator[Figure]:
    """A draw is a win for nobody."""
    for scenario, seed in SEEDS.items():
        yield _strength(scenario, seed)
        run = umpire.simulate(scenario, games=BALANCE_GAMES, seed=seed, jobs=usable_cores())
        rest = f"{run.draws} drawn, {run.unfinished} unfinished, {run.fallbacks} fallbacks"
        for side, wins in run.wins.items():
            yield Figure(f"{side} wins {scenario}", 100 * wins / run.games, f"% of {run.games}", rest, at_least=30)


def _strength(scenario: str, seed: int) -> Figure:
    run = umpire.simulate(
        scenario, games=MATCH_GAMES, seed=seed, bots=["standard", "rush"], swap=True, jobs=usable_cores()
    )
    share = 100 * run.bot_wins["standard"] / run.games
    rest = f"rush won {run.bot_wins['rush']}, {run.draws} drawn, {run.fallbacks} fallbacks"
    return Figure(f"standard beats rush in {scenario}", share, f"% of {run.games}", rest, at_least=70)
