"""Plays the trials, fits the points to them, and writes the ruleset's file."""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.points.fit import Model, Trial, trials_on
from benchmarks.points.trials import grounds, leads
from umpire.rules.odc.quick.points import POINTS_FILE, Points, unit_traits
from umpire.rules.odc.rulebook import RULEBOOK

MAPS, FIRST_SEED = 264, 1_000_000
FOLDS = 5
YARDSTICK, YARDSTICK_POINTS = "Sherman", 100
HEADING = """\
# Written by `python -m benchmarks.points`, from {games:,} games of the standard bot against itself on {maps} maps.
# A price is the product of the factors of a unit's traits. See docs/quick-battles.md.
"""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.points", description=__doc__)
    parser.add_argument("--maps", type=int, default=MAPS, help="How many maps to play on.")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="The seed of the first map.")
    parser.add_argument("--results", type=Path, help="A file that keeps the games' results, to stop and go on.")
    parser.add_argument("--output", type=Path, default=POINTS_FILE, help="Unless given: the ruleset's own file.")
    asked = parser.parse_args()
    if asked.maps < FOLDS:
        parser.error(f"It takes at least {FOLDS} maps to check a fit.")
    by_map = list(_played(asked.maps, asked.seed, asked.results))
    trials = [trial for on_a_map in by_map for trial in on_a_map]
    heading = HEADING.format(games=len(trials), maps=len(by_map))
    asked.output.write_text(heading + _listed(Model(trials).fit(trials)), "utf-8")
    print(f"Wrote {asked.output}.\n{_checked(by_map)}")


def _played(maps: int, seed: int, file: Path | None) -> Iterator[list[Trial]]:
    known = json.loads(file.read_text()) if file and file.exists() else {}
    for number, ground in enumerate(grounds(maps, seed), 1):
        if (name := f"{seed}/{number}") not in known:
            known[name] = leads(ground)
            print(f"Map {number} of {maps}: leads of {known[name]}", flush=True)
            if file:
                file.write_text(json.dumps(known))
        yield trials_on(ground, known[name])


def _listed(model: Model) -> str:
    """Only ratios of strength are fitted, so the scale is set by one unit."""
    lines = []
    for period in model.periods:
        factors = model.factors(period)
        scale = YARDSTICK_POINTS / Points(factors).factor(unit_traits(RULEBOOK.printed.units[YARDSTICK]))
        lines += ["", f"{period}:"]
        for trait, factor in factors.items():
            is_in_points = trait.startswith("armor") or trait.endswith(("battery", "air attack"))
            lines.append(f"  {trait}: {factor * scale:.1f}" if is_in_points else f"  {trait}: {factor:.3f}")
    return "\n".join(lines) + "\n"


def _checked(by_map: Sequence[list[Trial]]) -> str:
    """How the forecasts of a fit turn out on maps that it has not seen."""
    blank, forecasts, scores = [trial for on_a_map in by_map for trial in on_a_map], [], []
    for fold in range(FOLDS):
        seen = [trial for number, trials in enumerate(by_map) if number % FOLDS != fold for trial in trials]
        unseen = [trial for trials in by_map[fold::FOLDS] for trial in trials]
        forecasts += list(Model(blank).fit(seen).chances(unseen))
        scores += [trial.score for trial in unseen]
    fifths = np.array_split(np.array(sorted(zip(forecasts, scores, strict=True))), 5)
    pairs = (f"{100 * forecast:.0f}% and {100 * score:.0f}%" for forecast, score in (f.mean(axis=0) for f in fifths))
    return f"Forecast and result on maps left out of the fit, by fifths: {', '.join(pairs)}."


if __name__ == "__main__":
    main()
