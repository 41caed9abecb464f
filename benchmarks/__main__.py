"""Runs the named benchmarks, or all of them. The exit status is 1 if a target is missed."""

import sys

from benchmarks.boards import boards
from benchmarks.club import club
from benchmarks.cold_start import cold_start
from benchmarks.crowd import crowd
from benchmarks.engagements import engagements
from benchmarks.frozen.fingerprints import frozen
from benchmarks.games import full_rules, strength
from benchmarks.lab import balance, lab_cores, lab_memory, lab_waits
from benchmarks.long_game import long_game
from benchmarks.quick import quick_battles
from benchmarks.server import waits
from benchmarks.speed import deciding, growth, no_weaker, speed
from benchmarks.strong import strong_ancients, strong_crossroads, strong_quick, strong_wellington
from benchmarks.wellington import wellington

BENCHMARKS = {
    "frozen": frozen,
    "cold-start": cold_start,
    "lab-memory": lab_memory,
    "lab-cores": lab_cores,
    "lab-waits": lab_waits,
    "balance": balance,
    "speed": speed,
    "no-weaker": no_weaker,
    "deciding": deciding,
    "growth": growth,
    "strong-crossroads": strong_crossroads,
    "strong-quick": strong_quick,
    "strong-ancients": strong_ancients,
    "strong-wellington": strong_wellington,
    "waits": waits,
    "strength": strength,
    "full-rules": full_rules,
    "engagements": engagements,
    "wellington": wellington,
    "boards": boards,
    "crowd": crowd,
    "long-game": long_game,
    "quick-battles": quick_battles,
    "club": club,
}


def main(names: list[str]) -> int:
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"No benchmark is called {unknown.pop()}. Choose from: {', '.join(BENCHMARKS)}.")
    missed = False
    for name in names or BENCHMARKS:
        for figure in BENCHMARKS[name]():
            print(figure, flush=True)
            missed |= not figure.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
