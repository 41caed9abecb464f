"""`standard` against the baselines."""

from collections.abc import Iterator

import umpire
from benchmarks.figures import SCENARIO, Figure
from umpire.core.procedures import switches
from umpire.lab.crews import usable_cores

MATCH_GAMES = 200
CAMPAIGN, CAMPAIGNS = "odc/river-campaign", 50


def strength() -> Iterator[Figure]:
    for opponent, target in (("random", 95), ("rush", 70)):
        match = umpire.simulate(
            SCENARIO, games=MATCH_GAMES, bots=["standard", opponent], swap=True, jobs=usable_cores()
        )
        others = f"{opponent} won {match.bot_wins[opponent]}, {match.draws} drawn, {match.fallbacks} fallbacks"
        share = 100 * match.bot_wins["standard"] / match.games
        yield Figure(f"standard beats {opponent}", share, f"% of {match.games}", others, at_least=target)
        yield Figure(f"unfinished against {opponent}", match.unfinished, "games", f"{match.games} played", at_most=0)


def full_rules() -> Iterator[Figure]:
    """With every optional rule on; and the campaign both so and as it comes."""
    every_switch = switches(umpire.load_scenario(SCENARIO).rules)
    all_on = {switch.name: "on" for switch in every_switch if switch.group == "Optional rules"}
    battles = [
        (SCENARIO, all_on, MATCH_GAMES),
        *((f"odc/{name}", all_on, 100) for name in ("three-bridges", "modern-gap")),
    ]
    for scenario, options, games in [*battles, (CAMPAIGN, {}, CAMPAIGNS), (CAMPAIGN, all_on, CAMPAIGNS)]:
        match = umpire.simulate(
            scenario, games=games, bots=["standard", "rush"], swap=True, options=options, jobs=usable_cores()
        )
        others = f"rush won {match.bot_wins['rush']}, {match.draws} drawn, {match.fallbacks} fallbacks"
        what = f"standard beats rush in {scenario}{', all options on' if options else ''}"
        yield Figure(what, 100 * match.bot_wins["standard"] / match.games, f"% of {match.games}", others, at_least=70)
