"""A small table for testing one rule, with the dice typed in. Blue (A1...) attacks Red (B1...)."""

import json

from umpire.core.dice import Typed
from umpire.game.catalog import parse_scenario
from umpire.ground.measure import point
from umpire.ground.table import WHOLE_MOVE
from umpire.rules.odc import actions as act
from umpire.rules.odc.battle.events import PhaseBegan
from umpire.rules.odc.ruleset import RULESET


def unit(name, x, y, **more):
    return {"type": name, "at": [x, y], **more}


def box(kind, west, north, east, south, **more):
    return {"kind": kind, "area": [[west, north], [east, north], [east, south], [west, south]], **more}


def strip(kind, *line, **more):
    return {"kind": kind, "line": line, **more}


def formations(*each):
    """For `blue_has` and `red_has`, in place of the side's one formation. Each is a list of units, or a dict."""
    listed = (one if isinstance(one, dict) else {"units": one} for one in each)
    return {"formations": [{"name": f"F{number}", **one} for number, one in enumerate(listed, 1)]}


def on(*switches, **more):
    return {"options": dict.fromkeys(switches, "on") | more}


def kinds(events):
    """With secrets unwrapped, and without those that only keep an order in hand."""
    named = (getattr(event, "event", event).kind for event in events)
    return [kind for kind in named if kind not in ("underway", "looked")]


def scenario(blue, red, terrain=(), *, blue_has=(), red_has=(), measure="inches", **more):
    def side(name, units, facing, extras):
        return {"name": name, "formations": [{"name": name, "facing": facing, "units": units}], **dict(extras)}

    sides = [side("Blue", blue, 90, blue_has), side("Red", red, 270, red_has)]
    table = {"size": [100, 60], "measure": measure, "terrain": terrain}
    return {"ruleset": "odc", "title": "Test", "turns": 3, "table": table, "sides": sides, **more}


class Tabletop:
    """Unless `alone`, each side has an idle observer in a far corner, so that no test ends a phase or the game."""

    def __init__(self, blue, red, terrain=(), *, alone=False, dice=(), **more):
        blue, red = (blue, red) if alone else ([*blue, unit("Observer", 0, 60)], [*red, unit("Observer", 100, 60)])
        self.setup = parse_scenario(json.dumps(scenario(blue, red, terrain, **more)).encode(), "test.yaml")
        self.battle = RULESET.start(self.setup.scenario, self.setup.rules)
        self._settle([], Typed(dice))

    def do(self, action, *faces):
        """Takes the action, and whatever follows by itself, using exactly these dice."""
        dice = Typed(faces)
        events = self._settle(RULESET.decide(self.battle, *self.due, action, dice), dice)
        dice.check_all_used()
        return events

    def move(self, name, *path, facing=90, dice=()):
        return self.do(act.Move((act.Order(name, tuple(map(point, path)), facing),)), *dice)

    def view(self, side):
        return RULESET.view(self.battle, side)

    def next_turn(self, first="Blue", *faces):
        """From the second half of a turn. Blue wins the initiative."""
        self.end(9, 1)
        return self.go_first(first, *faces)

    def fire(self, firer, target, *faces):
        return next(event for event in self.do(act.Fire(firer, target), *faces) if event.kind == "fired")

    def end(self, *faces):
        return self.do(act.EndPhase(), *faces)

    def go_first(self, side, *faces):
        return self.do(act.GoFirst(side), *faces)

    def skip_to(self, phase):
        self.battle = RULESET.apply(self.battle, PhaseBegan(self.battle.turn, self.battle.side, phase))
        return self

    def at(self, name):
        x, y = self.battle.poses[name].at
        return x / 100, y / 100

    def spent(self, name):
        return self.battle.spent[name] / WHOLE_MOVE

    @property
    def due(self):
        return list(RULESET.due(self.battle))

    @property
    def now(self):
        return self.battle.turn, self.battle.side, self.battle.phase

    def _settle(self, batch, dice):
        events = []
        while batch := batch or RULESET.proceed(self.battle, dice):
            for event in batch:
                self.battle = RULESET.apply(self.battle, event)
            events, batch = [*events, *batch], []
        return events
