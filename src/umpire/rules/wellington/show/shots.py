"""W14: the fire phases."""

from collections.abc import Iterator
from functools import partial

from umpire.core.names import percent
from umpire.game.scene import Offer, Preview
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import measuring, volleys
from umpire.rules.wellington.battle.setting import Unit
from umpire.rules.wellington.battle.state import Battle, Stack
from umpire.rules.wellington.show.choices import Choice, at_an_enemy, button, enemies, on_top
from umpire.rules.wellington.show.figures import thrust
from umpire.rules.wellington.show.words import hexes, shot_words


def able_to_fire(battle: Battle) -> list[Unit]:
    loaded = volleys.loaded(battle, battle.side)
    return [unit for unit in loaded if battle.commands(unit) and any(volleys.volleys_of(battle, unit))]


def choices(battle: Battle, units: list[Unit]) -> Iterator[Choice]:
    if units and enemies(battle):
        yield _firing(battle, units[0])
    yield button("hold", "Hold fire", act.EndPhase())
    yield button("close", "At will, no long shots", act.FireAtWill(at_maximum_range=False))
    yield button("at-will", "Fire at will", act.FireAtWill(), help="Each unit takes its best shot.", ends=True)


def _firing(battle: Battle, unit: Unit) -> Choice:
    shots = volleys.volleys_of(battle, unit) if unit in volleys.loaded(battle, unit.side) else ()
    notes = {v.target: percent(battle.setting.chances.to_hit(measuring.aim(battle, *v))) for v in shots}
    help = "Choose a labeled enemy. The label is the chance of a hit." * bool(notes)
    offer = Offer("fire", "Fire", "pick", help, direct=True, pieces=enemies(battle), notes=on_top(notes))
    return at_an_enemy(battle, offer, partial(_fire, battle, unit))


def _fire(battle: Battle, unit: Unit, target: Stack) -> Preview:
    volley = volleys.volley_for(battle, action := act.Fire(unit.id, target.top.id))
    line, odds = volley.line, shot_words(battle.setting, measuring.aim(battle, *volley))
    flank = " in flank" * measuring.is_flanked(battle, target, line.start)
    text = f"{target.top}, at {hexes(line.hexes)}{flank}. {odds}"
    return Preview(action, text, (thrust(battle, "shot", line.start, line.end),))
