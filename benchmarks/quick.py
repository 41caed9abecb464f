"""Are quick battles fair? No seed here was played in fitting the points or in shaping the maps and forces."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import umpire
from benchmarks.figures import Figure
from umpire.game.quick import QuickBattle

GAMES = 60
FIRST_SEED = 1001
BATTLES = (
    ("Germany", "Russia", "small", "meeting"),
    ("Britain", "Germany", "medium", "meeting"),
    ("United States", "Russia", "large", "meeting"),
    ("Germany", "United States", "medium", "meeting"),
    ("NATO", "Warsaw Pact", "small", "meeting"),
    ("United States", "Germany", "small", "attack"),
    ("Russia", "Germany", "medium", "attack"),
    ("Germany", "Britain", "large", "attack"),
    ("Britain", "United States", "small", "attack"),
    ("Warsaw Pact", "NATO", "medium", "attack"),
    ("Britain", "Germany", "small", "river"),
    ("United States", "Germany", "medium", "river"),
    ("Russia", "Germany", "large", "river"),
    ("Russia", "Britain", "medium", "river"),
    ("NATO", "Warsaw Pact", "large", "river"),
    ("Russia", "United States", "small", "breakthrough"),
    ("Germany", "Russia", "medium", "breakthrough"),
    ("Germany", "United States", "large", "breakthrough"),
    ("Britain", "Russia", "small", "breakthrough"),
    ("Warsaw Pact", "NATO", "large", "breakthrough"),
)


def quick_battles() -> Iterator[Figure]:
    shares = [
        _share(umpire.quick_battle("odc", first, second, size=size, kind=kind, seed=seed))
        for seed, (first, second, size, kind) in enumerate(BATTLES, FIRST_SEED)
    ]
    fair = sum(30 <= share <= 70 for share in shares)
    beside = f"the first side's shares of {GAMES} games: {', '.join(f'{share:.0f}' for share in shares)}"
    yield Figure("quick battles between 30% and 70%", fair, f"of {len(BATTLES)}", beside, at_least=16)


def _share(battle: QuickBattle) -> float:
    """The first side's wins and half of the draws, in percent."""
    with TemporaryDirectory() as folder:
        (file := Path(folder, "battle.yaml")).write_text(battle.yaml, "utf-8")
        match = umpire.simulate(file, games=GAMES, bots=["standard"])
    return 100 * (match.wins[battle.scenario.seats[0]] + match.draws / 2) / match.games
