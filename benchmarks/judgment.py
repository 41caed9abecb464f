"""Fits the weights by which One Day Campaigns' `strong` judges a position, on generated maps. It takes three minutes.

A `Veteran` plays `standard`, by a plan drawn at random in each half-turn, so that the weights tell what a plan causes
and not only what goes with winning. Positions are compared with others of the same map, side and turn.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from random import Random

import numpy as np

import umpire
from umpire.core.dice import Seeded
from umpire.game.catalog import Setup, parse_scenario
from umpire.game.search import Budget, Rehearsal
from umpire.rules.odc.bots.judgment import final_lead, signs
from umpire.rules.odc.bots.standard import Standard
from umpire.rules.odc.bots.strong import half_turn, plans_for
from umpire.rules.odc.bots.veteran import Veteran

NATIONS = "Germany", "Russia", "Britain", "United States"
BATTLES = list(
    product(("small", "medium", "medium", "large"), ("meeting", "meeting", "attack", "river", "breakthrough"))
)
FIRST_SEED, GAMES = 6001, 100


def main() -> None:
    alike: dict[object, list[list[float]]] = defaultdict(list)
    for seed, (size, kind) in enumerate(BATTLES, FIRST_SEED):
        first, second = Random(seed).sample(NATIONS, 2)
        battle = umpire.quick_battle("odc", first, second, size=size, kind=kind, seed=seed)
        setup = parse_scenario(battle.yaml.encode(), "quick battle")
        for number in range(GAMES):
            for moment, row in _positions(setup, setup.scenario.seats[number % 2], f"{seed}/{number}"):
                alike[seed, number % 2, moment].append(row)
    rows = np.concatenate([np.array(group) - np.mean(group, axis=0) for group in alike.values()])
    print("WEIGHTS =", tuple(np.linalg.lstsq(rows[:, :-1], rows[:, -1], rcond=None)[0].round(2).tolist()))


def _positions(setup: Setup, side: str, seed: str) -> Iterator[tuple[object, list[float]]]:
    """The signs as each half-turn opens, and last in the row the lead at the end."""
    chance, opening = Random(seed), umpire.new_game(setup, seed=seed).log.state
    game, own, seen = Rehearsal(setup.ruleset, opening, Seeded(seed), Budget(np.inf)), Veteran(chance), []
    bots = {side: own, opening.setting.enemy_of[side]: Standard(chance)}
    while game.due:
        own.temper, now = chance.choice(plans_for(game.state, chance)), half_turn(game.state)
        game.play_on(bots, lambda then: half_turn(then) != now)  # noqa: B023 - it is used up before the next loop
        if game.due and game.state.turn > 1:
            seen.append(((game.state.turn, game.state.phase == "initiative"), signs(game.state, side)))
    return ((moment, [*found, final_lead(game.state, side)]) for moment, found in seen)


if __name__ == "__main__":
    main()
