"""The weights by which a bot trades one good against another."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Temper:
    """Weights are in the units of `worth`."""

    # Posts. `pull` and `hurry` are for each move nearer the objective.
    next_shot: float = 0.7
    risk: float = 0.85
    attention: float = 0.5  # the chance that an enemy that sees a unit picks it
    cover: float = 0.08
    pull: float = 0.2
    foot_pull: float = 1.0
    hurry: float = 0.6
    prize: float = 0.03
    overrun: float = 0.6
    bunching: float = 0.08
    inertia: float = 0.02
    arrival: float = 0.15

    # Shots and transports
    good_shot: float = 0.17  # one that is taken without looking for a better post
    impatience: float = 2.0  # how much better it must be for a unit in a hurry
    long_walk: float = 2.5
    unload_within: float = 0.6
    gun_stand_off: float = 1.5
    unload_risk: float = 0.25

    # Close combat
    good_odds: float = 0.7
    sure_odds: float = 0.85  # no more join a party that has these
    caution: float = 2.0  # how much more a loss counts than a kill
    party: int = 3
    widest: int = 60  # how many degrees round an enemy a charge may go

    # Objectives
    delay: float = 0.75  # what each move of distance leaves of one's appeal
    quiet: float = 0.25  # what is left of it when it is held and no enemy is near
    spread: float = 2.0  # how quickly it has enough units
    coasting: float = 0.5  # what is left of the hurry when the side is winning
    favors: tuple[float, ...] = ()  # by objective, on top of its points

    # Optional rules
    overwatch: float = 0.8
    ambush: int = 10
    concealment: float = 0.04
    scouting: float = 0.1
    wariness: float = 0.06
    leash: float = 0.25
    stragglers: float = 0.03


USUAL = Temper()
