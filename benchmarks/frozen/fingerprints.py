"""A hash of every action and die in a few seeded games of each baseline, as they went when it was frozen.

The ancients and Wellington baselines have no copies: they are the bundled bots and scenarios, held still by these
hashes. Copy one to this folder before you change how it plays.
"""

import json
from collections.abc import Iterator
from hashlib import sha256

from benchmarks.duels import Duel, seated
from benchmarks.figures import Figure
from benchmarks.frozen import CROSSROADS

GAMES = 4
FINGERPRINTS = {
    (CROSSROADS, "frozen standard", "frozen standard"): "6023f7c2ae68a7bd",
    (CROSSROADS, "frozen rush", "frozen standard"): "8e7f5a0b18aeab6e",
    ("ancients/engagement-45", "standard", "standard"): "808343760f09925c",
    ("ancients/engagement-45", "rush", "standard"): "5b78c560f4508300",
    ("wellington/farm", "standard", "standard"): "55609e3dac1353ab",
    ("wellington/farm", "rush", "standard"): "916e8c7822796f11",
}


def frozen() -> Iterator[Figure]:
    changed = [" / ".join(baseline) for baseline, then in FINGERPRINTS.items() if fingerprint(*baseline) != then]
    beside = f"changed: {'; '.join(changed)}" if changed else f"{GAMES} games each of {len(FINGERPRINTS)} pairings"
    yield Figure("baselines that no longer play as they did", len(changed), "pairings", beside, at_most=0)


def fingerprint(scenario: str, first: str, second: str) -> str:
    digest = sha256()
    for number in range(GAMES):
        game, computer = seated(Duel(scenario, (second, first) if number % 2 else (first, second), f"frozen/{number}"))
        computer.play()
        digest.update(json.dumps([(game.action_json(step.action), step.dice) for step in game.log.entries]).encode())
    return digest.hexdigest()[:16]
