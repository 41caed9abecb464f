"""A small table for testing one rule, with the dice typed in. Blue (B1...) moves first, facing north toward Red."""

import json
from dataclasses import replace

from umpire.core.dice import Typed
from umpire.game.catalog import load_scenario, parse_scenario
from umpire.ground.measure import point
from umpire.rules.ancients import actions as act
from umpire.rules.ancients.battle import placing, sequence, steering
from umpire.rules.ancients.ruleset import RULESET

OBEYED, FAILED, BLUNDER = (6, 6), (1, 2), (1, 1)
RIVER = {"kind": "river", "width": 3, "line": [[-5, 24], [77, 24]]}
"""Its banks are at y = 22.5 and 25.5."""


def unit(name, x, y, facing=None):
    return {"type": name, "at": [x, y], "facing": facing}


def hits(count, dice):
    """Faces for a handful."""
    return [6] * count + [1] * (dice - count)


def pose(x, y, facing=0, column=False):
    return act.Pose(point((x, y)), facing, column)


def scenario(blue, red, terrain=(), *, blue_has=(), red_has=(), **more):
    """`blue_has` and `red_has` are more keys for the side's one formation."""

    def side(name, units, facing, extras):
        return {"name": name, "formations": [{"name": name, "facing": facing, "units": units, **dict(extras)}]}

    sides = [side("Blue", blue, 0, blue_has), side("Red", red, 180, red_has)]
    table = {"size": [72, 48], "terrain": terrain}
    return {"ruleset": "ancients", "title": "Test", "turns": 6, "table": table, "sides": sides, **more}


def setup_of(typed):
    return parse_scenario(json.dumps(typed).encode(), "test.yaml")


class Tabletop:
    """Each side's general starts just behind its middle unit."""

    def __init__(self, setup, dice=()):
        self.setup = setup
        self.battle = RULESET.start(setup.scenario, setup.rules)
        self.opening = self._settle([], Typed(dice))

    @classmethod
    def of(cls, blue, red=None, terrain=(), *, dice=(), **more):
        """Unless told otherwise no army breaks, and Red is one unit in a far corner."""
        more["options"] = {"break-point": "off"} | more.get("options", {})
        return cls(setup_of(scenario(blue, red or [unit("Infantry", 68, 2)], terrain, **more)), dice)

    @classmethod
    def engagement(cls, number, *variants, dice):
        return cls(load_scenario(f"ancients/engagement-{number}", dict.fromkeys(variants, "on")), dice)

    def do(self, action, *faces):
        """Takes the action, and whatever follows by itself, using exactly these dice."""
        dice = Typed(faces)
        events = self._settle(RULESET.decide(self.battle, self.battle.side, action, dice), dice)
        dice.check_all_used()
        return events

    def march(self, name, *legs, by="BC1", dice=OBEYED):
        return self.do(act.March((act.Route(name, legs),), by), *(dice if by else ()))

    def drag(self, names, x, y, dice=OBEYED, **wish):
        """As far toward a point as the units can go."""
        action = steering.march_to(self.battle, self.units(names), steering.Wish((point((x, y)),), **wish))
        return self.do(action, *(dice if action.commander else ()))

    def charge(self, name, target, by=None):
        return self.do(act.Charge((act.Attack(name, target),), by), *(OBEYED if by else ()))

    def end(self, *faces):
        return self.do(act.EndPhase(), *faces)

    def next_turn(self):
        """Both sides pass."""
        self.end()
        self.end()

    def place_all(self):
        while self.battle.phase in sequence.PLACING and (action := placing.any_place(self.battle)):
            self.do(action)

    def put(self, **changes):
        self.battle = replace(self.battle, **changes)

    def units(self, names):
        return [self.battle.unit(name) for name in names.split()]

    def at(self, name):
        x, y = self.battle.poses[name].at
        return x / 100, y / 100

    def stands(self, name):
        return self.battle.strength(self.battle.unit(name)).stands

    def _settle(self, batch, dice):
        events = []
        while batch := batch or RULESET.proceed(self.battle, dice):
            for event in batch:
                self.battle = RULESET.apply(self.battle, event)
            events, batch = [*events, *batch], []
        return events
