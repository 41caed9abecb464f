"""A small map for testing one rule, with the dice typed in.

The French (F1...) face north, and the Allies (A1...) south.
Hexes lie in rows, and even rows are set to the east: 1010 has 1009 and 1109 to its north, and 1008 straight beyond.
"""

import json
from dataclasses import replace

from umpire.core.dice import Typed
from umpire.game.catalog import parse_scenario
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import events as ev
from umpire.rules.wellington.battle.turns import HALF_TURN
from umpire.rules.wellington.ruleset import RULESET

FRENCH, ALLIED = "French", "Allied"
PASS, FAIL = 1, 10
"""Faces for a check that is neither certain nor hopeless."""
MISS = 1
"""A face for fire that has no effect, on any but the best columns."""


def unit(kind, at, formation=None, **more):
    return {"type": kind, "at": at, "formation": formation, **more}


def ground(kind, *hexes, **more):
    return {"kind": kind, "hexes": hexes, **more}


def scenario(french, allied, terrain=(), *, french_has=(), allied_has=(), **more):
    """A side is a list of units, for one brigade, or of brigades. `french_has` and `allied_has` are more keys."""

    def side(name, parts, edge, extras):
        brigades = parts if "units" in parts[0] else [{"name": f"{name} brigade", "units": parts}]
        armies = [{"name": name, "morale": 20, "reserves": 1}]
        return {"name": name, "edge": edge, "armies": armies, "formations": brigades, **dict(extras)}

    return {
        "ruleset": "wellington",
        "title": "Test",
        "turns": 6,
        "starts": "13:15",
        "moves-first": ALLIED,
        "map": {"size": [20, 24], "grain": "rows", "terrain": terrain},
        "sides": [side(FRENCH, french, "south", french_has), side(ALLIED, allied, "north", allied_has)],
        **more,
    }


def setup_of(typed):
    return parse_scenario(json.dumps(typed).encode(), "test.yaml")


def off(*options):
    return {"options": dict.fromkeys(options, "off")}


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


def steps_of(events):
    return [step for event in events for step in getattr(event, "steps", ())]


def modifiers(events, rule):
    """Those of the first check or shot under this rule that has any."""
    steps = [step for step in steps_of(events) if step.rule == rule]
    step = next((step for step in steps if step.modifiers), steps[0])
    return {modifier.name: modifier.value for modifier in step.modifiers}


class Tabletop:
    """It starts at the first choice, and goes on to another phase only when it is told to."""

    def __init__(self, setup, dice=()):
        self.setup = setup
        self.battle = RULESET.start(setup.scenario, setup.rules)
        self.opening = self.go_on(*dice)

    @classmethod
    def of(cls, french, allied=None, terrain=(), **more):
        """Unless told otherwise the Allies are one battalion in a far corner."""
        return cls(setup_of(scenario(french, allied or [unit("Militia", "2001")], terrain, **more)))

    def skip_to(self, phase, side, turn=None):
        """To the phase in which this side acts, with nothing that its start would bring. In fire it is the striker."""
        is_mover = phase in ("set-up", "morale", "formation", "movement", "reserves")
        mover = side if is_mover else self.battle.setting.enemy_of[side]
        self._apply([ev.PhaseBegan(turn or self.battle.turn, mover, phase)])
        return self

    def begin(self, phase, side, *faces, turn=None):
        """The same, with all that its start brings. The turn is that of the phase before."""
        self.skip_to(phase, side, turn)
        mover = self.battle.striker if phase == "command" else self.battle.mover
        self.battle = replace(self.battle, phase=HALF_TURN[HALF_TURN.index(phase) - 1], mover=mover)
        return self.end(*faces)

    def do(self, action, *faces):
        """Takes the action, using exactly these dice."""
        dice = Typed(faces)
        events = self._apply(RULESET.decide(self.battle, self.battle.side, action, dice))
        dice.check_all_used()
        return events

    def go_on(self, *faces):
        """Whatever follows by itself, up to the next choice."""
        dice, events = Typed(faces), []
        while batch := RULESET.proceed(self.battle, dice):
            events += self._apply(batch)
        dice.check_all_used()
        return events

    def end(self, *faces):
        return self.do(act.EndPhase(), *faces)

    def give_way(self, *faces):
        """By the safest way, in a retreat."""
        return self.do(RULESET.fallback(self.battle, self.battle.side), *faces)

    def move(self, name, to, *faces, **more):
        return self.do(act.March((act.Move(name, to, **more),)), *faces)

    def form(self, name, formation=None, *faces, **more):
        return self.do(act.Form((name,), formation, **more), *faces)

    def attack(self, name, target, *faces):
        return self.do(act.Attack(name, target), *faces)

    def fire(self, name, target, *faces):
        return self.do(act.Fire(name, target), *faces)

    def announce(self, name, target):
        if (self.battle.phase, self.battle.side) != ("command", side := self.battle.unit(name).side):
            self.skip_to("command", side)
        return self.do(act.Announce(name, target), PASS)

    def charge(self, name, target, *faces):
        """Announced, and ridden with no phase between."""
        self.announce(name, target)
        return self.skip_to("shock", self.battle.unit(name).side).attack(name, target, *faces)

    def make(self, name, **condition):
        self._apply([ev.Changed(name, replace(self.battle.conditions[name], **condition), "check")])
        return self

    def pose(self, name):
        return self.battle.poses[name]

    def at(self, name):
        return self.pose(name).at

    def order(self, name):
        return self.battle.conditions[name].order

    def strength(self, name):
        return self.battle.conditions[name].strength

    def stack(self, name):
        return self.battle.stack_of(self.battle.unit(name))

    def _apply(self, events):
        for event in events:
            self.battle = RULESET.apply(self.battle, event)
        return list(events)
