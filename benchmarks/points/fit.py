"""Finding the factors under which the stronger side, by the most, has won by the most.

The chance that the first side wins is logistic in the logarithm of the ratio of strengths. The fit is by
Gauss-Newton steps on the logarithms of the factors, each drawn toward its guess. A period's factor is the product of
one that all periods share and a smaller one of its own.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from benchmarks.points.guesses import guesses
from benchmarks.points.trials import Ground
from umpire.ground.kernels import Floats
from umpire.rules.odc.quick.points import Traits, purchases

STEPS = 15
CLOSE_GAME = 0.6
"""A lead of this many lesser objectives counts as 73% of a win. That tells more than the winner alone does."""
NOISE = 0.7
"""The variance of such a result, as a share of that of a plain win or loss."""
PRICE_DOUBT, USE_DOUBT, TILT_DOUBT, KIND_DOUBT, PERIOD_DOUBT = 0.2, 0.15, 0.02, 0.2, 0.4
"""How far a factor's logarithm is expected to be from its guess. A period's own is a share of that."""
SLOPE = 5.0
FAMILIES = (
    ("armor II", "armor III", "armor IV"),
    ("weapon A", "weapon B", "weapon C"),
    ("anti-tank at-a", "anti-tank at-b"),
    ("anti-tank atgm-old", "anti-tank atgm-new"),
    ("fire-control", "second-save"),
)
KINSHIP = 0.85
"""The guesses for one family are expected to be wrong together: this is their correlation."""


@dataclass(frozen=True)
class Trial:
    """Each side's purchases are counted by their traits of price and of use. `score` is from 0 to 1."""

    period: str
    size: str
    sides: tuple[Counter[tuple[Traits, Traits]], ...]
    tilt: Traits
    score: float


def trials_on(ground: Ground, leads: Sequence[int]) -> list[Trial]:
    assembly, trials = ground.assembly, []
    for scenario, lead in zip(ground.scenarios, leads, strict=True):
        sides = Counter[tuple[Traits, Traits]](), Counter[tuple[Traits, Traits]]()
        for counts, side, stance in zip(sides, scenario.sides, assembly.fight.stances, strict=True):
            for bought in purchases(side, stance, assembly.rules):
                counts[bought.traits, bought.use] += bought.count
        score = float(_logistic(np.array(lead / (CLOSE_GAME * assembly.size.prize))))
        trials.append(Trial(assembly.period, assembly.size.name, sides, assembly.tilt, score))
    return trials


class Model:
    def __init__(self, trials: Sequence[Trial]) -> None:
        self.doubts = _doubts(trials)
        self.periods = sorted({trial.period for trial in trials}, reverse=True)
        self.columns = {name: number for number, name in enumerate(product(("", *self.periods), self.doubts))}
        self.guess = np.array([np.log(guesses(p).get(trait, 1)) if p else 0 for p, trait in self.columns])
        spread = np.array([self.doubts[trait] * (PERIOD_DOUBT if p else 1) for p, trait in self.columns])
        self.covariance = np.outer(spread, spread) * [[_kinship(a, b) for a in self.columns] for b in self.columns]
        self.logs, self.slopes = self.guess.copy(), dict.fromkeys((trial.size for trial in trials), SLOPE)

    def fit(self, trials: Sequence[Trial]) -> "Model":
        table, scores = _Table(self, trials), np.array([trial.score for trial in trials])
        sizes = np.array([[trial.size == size for size in self.slopes] for trial in trials], float)
        values = np.append(self.logs, list(self.slopes.values()))
        start, count = values.copy(), len(self.logs)
        pull = np.eye(len(values)) / SLOPE**2
        pull[:count, :count] = NOISE * np.linalg.inv(self.covariance)
        for _ in range(STEPS):
            (ratios, gradients), slopes = table.ratios(values[:count]), sizes @ values[count:]
            chances = _logistic(slopes * ratios)
            rows = np.hstack([slopes[:, None] * gradients, ratios[:, None] * sizes])
            curvature = (rows.T * chances * (1 - chances)) @ rows + pull
            values += 0.6 * np.linalg.solve(curvature, rows.T @ (scores - chances) - pull @ (values - start))
        self.logs, self.slopes = values[:count], dict(zip(self.slopes, values[count:], strict=True))
        return self

    def chances(self, trials: Sequence[Trial]) -> Floats:
        """The first side's, in each."""
        return _logistic(_Table(self, trials).ratios(self.logs)[0] * [self.slopes[trial.size] for trial in trials])

    def factors(self, period: str) -> dict[str, float]:
        return {trait: float(np.exp(self.row(period, (trait,)) @ self.logs)) for trait in self.doubts}

    def row(self, period: str, traits: Traits) -> Floats:
        row = np.zeros(len(self.columns))
        np.add.at(row, [self.columns[owner, trait] for trait in traits for owner in ("", period)], 1)
        return row


class _Table:
    """The trials as matrices: the traits of each kind of purchase, and how many of it each side has."""

    def __init__(self, model: Model, trials: Sequence[Trial]) -> None:
        kinds = list(dict.fromkeys((t.period, kind) for t in trials for side in t.sides for kind in side))
        numbers = {kind: number for number, kind in enumerate(kinds)}
        self.traits = np.array([model.row(period, price + use) for period, (price, use) in kinds])
        self.tilts = np.array([model.row(trial.period, trial.tilt) for trial in trials])
        self.counts = np.zeros((2, len(trials), len(kinds)))
        for row, trial in enumerate(trials):
            for side, counts in enumerate(trial.sides):
                self.counts[side, row, [numbers[trial.period, kind] for kind in counts]] = list(counts.values())

    def ratios(self, logs: Floats) -> tuple[Floats, Floats]:
        """The logarithm of each ratio of strengths, and its gradient."""
        parts = self.counts * np.exp(self.traits @ logs)
        totals = parts.sum(axis=2)
        first, second = parts / totals[:, :, None]
        return np.log(totals[0] / totals[1]) + self.tilts @ logs, (first - second) @ self.traits + self.tilts


def _doubts(trials: Sequence[Trial]) -> dict[str, float]:
    kinds = {kind for trial in trials for side in trial.sides for kind in side}
    return {
        **dict.fromkeys(sorted({trait for price, _ in kinds for trait in price}), PRICE_DOUBT),
        **dict.fromkeys(sorted({trait for _, use in kinds for trait in use}), USE_DOUBT),
        **dict.fromkeys(sorted({trial.tilt[0] for trial in trials}), KIND_DOUBT),
        **dict.fromkeys(sorted({trait for trial in trials for trait in trial.tilt[1:]}), TILT_DOUBT),
    }


def _kinship(one: tuple[str, str], other: tuple[str, str]) -> float:
    are_kin = one[0] == other[0] and any(one[1] in family and other[1] in family for family in FAMILIES)
    return 1 if one == other else KINSHIP * are_kin


def _logistic(values: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-values))
    return chances
