"""The weights by which a bot trades one good against another."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Temper:
    """Weights, in the units of `worth`. `pull` and `hurry` are for each move nearer the objective."""

    next_shot: float = 0.7
    risk: float = 0.85
    attention: float = 0.5
    cover: float = 0.08
    pull: float = 0.2
    hurry: float = 0.6
    prize: float = 0.03
    overrun: float = 0.6
    bunching: float = 0.08
    inertia: float = 0.02
    arrival: float = 0.15
    good_shot: float = 0.25
    long_walk: float = 2.5
    unload_within: float = 0.6
    gun_stand_off: float = 1.5
    unload_risk: float = 0.25
    overwatch: float = 0.8
    ambush: int = 10
    concealment: float = 0.04
    scouting: float = 0.1
    wariness: float = 0.06
    leash: float = 0.25
    stragglers: float = 0.03
    good_odds: float = 0.7
    sure_odds: float = 0.85
    caution: float = 2.0


USUAL = Temper()
