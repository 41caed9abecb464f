"""`strong` against the frozen `standard`, on seeds and quick battles on which none of its weights was fitted."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import umpire
from benchmarks.duels import fought, swapped
from benchmarks.figures import Figure
from benchmarks.frozen import CROSSROADS
from benchmarks.quick import BATTLES

GAMES = 200
SEED = "strong"
FIRST_QUICK_SEED = 2001


def strong_crossroads() -> Iterator[Figure]:
    return _match("odc/crossroads", [CROSSROADS], "frozen standard", 65)


def strong_quick() -> Iterator[Figure]:
    """Every size and kind, ten games of each battle."""
    with TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.yaml") for number in range(len(BATTLES))]
        for seed, (file, (first, second, size, kind)) in enumerate(zip(files, BATTLES, strict=True), FIRST_QUICK_SEED):
            file.write_text(umpire.quick_battle("odc", first, second, size=size, kind=kind, seed=seed).yaml, "utf-8")
        yield from _match(f"{len(files)} quick battles", list(map(str, files)), "frozen standard", 60)


def strong_ancients() -> Iterator[Figure]:
    return _match("ancients/engagement-45", ["ancients/engagement-45"], "standard", 60)


def strong_wellington() -> Iterator[Figure]:
    return _match("wellington/farm", ["wellington/farm"], "standard", 60)


def _match(title: str, scenarios: Sequence[str], opponent: str, target: int) -> Iterator[Figure]:
    games = fought(swapped(scenarios, "strong", opponent, GAMES, SEED))
    winners, fallbacks = [game.winner for game in games], sum(game.fallbacks for game in games)
    beside = f"{opponent} won {winners.count(opponent)}, {winners.count(None)} drawn, {fallbacks} fallbacks"
    yield Figure(
        f"strong wins {title}", 100 * winners.count("strong") / GAMES, f"% of {GAMES}", beside, at_least=target
    )
    own, theirs = ([spent for game in games for spent in game.half_turns[bot]] for bot in ("strong", opponent))
    beside = f"mean {mean(own):.2f} s of {len(own):,}; {opponent}'s slowest {max(theirs):.2f} s"
    yield Figure(f"strong's slowest half-turn in {title}", max(own), "s", beside, at_most=2)
