"""The games that the points are fitted to: many forces, some of them unfair, on each of many maps."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations, product

from benchmarks.points.guesses import guesses
from umpire.game.bots import Computer
from umpire.game.catalog import Setup
from umpire.game.game import new_game
from umpire.game.quick import Choices
from umpire.rules.odc.battle.going import going
from umpire.rules.odc.battle.setting import Setting
from umpire.rules.odc.quick import QUICK_BATTLES
from umpire.rules.odc.quick.assembly import Assembly
from umpire.rules.odc.quick.chance import Chance
from umpire.rules.odc.quick.fights import FIGHTS, SIZES
from umpire.rules.odc.quick.points import Points
from umpire.rules.odc.ruleset import RULESET
from umpire.rules.odc.scenario import Scenario
from umpire.rules.odc.units import BASIC_MOVER

GAMES_A_MAP = 10
UNFAIRNESS = 18
"""The most that a trial's first side is made stronger or weaker, in percent."""


@dataclass(frozen=True)
class Ground:
    """One map, and the battles that are tried on it."""

    assembly: Assembly
    scenarios: tuple[Scenario, ...]


def grounds(count: int, first_seed: int) -> Iterator[Ground]:
    """Every size and kind in turn. A third are modern."""
    ww2, modern = (list(permutations(nations, 2)) for nations in QUICK_BATTLES.periods.values())
    shapes = list(product(SIZES, FIGHTS))
    for number in range(count):
        lap, shape = divmod(number, len(shapes))
        chance = Chance("trials", first_seed, number)
        nations = chance.pick(modern if lap % 3 == 1 else ww2)
        assembly = Assembly(Choices(*nations, *shapes[shape], first_seed + number))
        yield Ground(assembly, tuple(_trial(assembly, chance) for _ in range(GAMES_A_MAP)))


def leads(ground: Ground) -> list[int]:
    """The first side's lead in victory points, in one game of each battle."""
    rules = RULESET.rulebook.typed_rules(ground.scenarios[0].options, {})
    goings = {mover: going(mover, rules) for mover in rules.rates}
    results, first = [], None
    for number, scenario in enumerate(ground.scenarios):
        setting = RULESET.start(scenario, rules).setting
        setting.armies.goings = {u: goings[BASIC_MOVER.get(u.type.mover, u.type.mover)] for u in setting.units.values()}
        _borrow_tables(setting, first := first or setting)
        results.append(_lead(Setup(RULESET, scenario, rules), f"{ground.assembly.choices.seed}/{number}"))
    return results


def _trial(assembly: Assembly, chance: Chance) -> Scenario:
    factors, kind = guesses(assembly.period), assembly.fight.name
    unfair = factors | {kind: factors.get(kind, 1) * chance.about(100, UNFAIRNESS) / 100}
    return assembly.scenario(assembly.forces(Points(unfair), chance))


def _borrow_tables(setting: Setting, lender: Setting) -> None:
    """Measuring a map takes longer than a game on it, and comes out the same whatever the forces."""
    setting.table, setting.grid, setting.chances = lender.table, lender.grid, lender.chances


def _lead(setup: Setup, seed: str) -> int:
    """A side that is wiped out has lost, whatever its points."""
    seats = setup.scenario.seats
    game = new_game(setup, players=dict.fromkeys(seats, "standard"), seed=seed)
    Computer(game).play()
    first, second = RULESET.tallies(game.view(None)).values()
    lead, winner = first.points - second.points, game.result and game.result.winner
    return max(lead, 1) if winner == seats[0] else min(lead, -1) if winner else 0
