"""A small campaign for testing one rule: Home, Middle and Away in a row, with Blue's base at Home."""

import json

import umpire
from umpire.game.catalog import parse_scenario
from umpire.rules.odc import actions as act

BOARDS = "Home", "Middle", "Away"


def board(name, column, holder, **more):
    objectives = [{"name": f"Goal {n}", "at": [20, 5 + 10 * n], "radius": 2, "held-by": holder} for n in range(3)]
    return {"name": name, "at": [column, 0], "points": 5, "table": {"size": [40, 30]}, "objectives": objectives, **more}


def force(name, at, *units, **more):
    return {"name": name, "board": at, "units": list(units), **more}


def plan(blue, red, *, middle="Blue", blue_has=(), red_has=(), interval=2, **more):
    return {
        "ruleset": "odc",
        "title": "Test",
        "turns": 5,
        "rules": {"campaign": {"turns": interval}},
        "boards": [
            board(name, n, holder) for n, (name, holder) in enumerate(zip(BOARDS, ("Blue", middle, "Red"), strict=True))
        ],
        "links": [{"between": ["Home", "Middle"], "turns": 2}, {"between": ["Middle", "Away"], "turns": 1}],
        "sides": [
            {"name": "Blue", "base": "Home", "formations": blue, **dict(blue_has)},
            {"name": "Red", "base": "Away", "formations": red, **dict(red_has)},
        ],
        **more,
    }


def setup_of(typed):
    return parse_scenario(json.dumps(typed).encode(), "test.yaml")


class Loaded:
    """Dice that show what a test puts in `faces`, and otherwise 2 and 1 in turn: misses, and Blue's initiative."""

    seed = "loaded"

    def __init__(self):
        self.faces, self.low = [], False

    def face(self, thrown, sides):
        if self.faces:
            return self.faces.pop(0)
        self.low = not self.low
        return 1 + self.low


class Day:
    def __init__(self, blue, red, *, shares=None, **more):
        self.game = umpire.new_game(setup_of(plan(blue, red, **more)), shares=shares)
        self.game.log.dice = self.dice = Loaded()

    @property
    def state(self):
        return self.game.log.state

    @property
    def now(self):
        return self.state.turn, self.state.side, self.state.phase

    def on(self, board, action, *faces, seat=None):
        self.dice.faces = list(faces)
        return self.game.act(seat or self.state.asking[board][0], act.OnBoard(board, action))

    def march(self, board, unit, to, *path, seat=None):
        return self.on(board, act.MarchOff((act.Order(unit, path, 90),), to), seat=seat)

    def until(self, reached):
        """Everyone takes the plainest action, and Blue goes first."""
        while not reached(self.state):
            seat = self.game.seat(self.game.due[0])
            is_initiative = self.state.phase == "initiative"
            self.game.act(
                seat.name,
                act.GoFirst("Blue") if is_initiative else self.game.setup.ruleset.fallback(seat.view, seat.side),
            )
        return self

    def to_turn(self, turn):
        return self.until(lambda state: (state.turn, state.phase) == (turn, "reinforcements"))

    def to_operations(self):
        return self.until(lambda state: state.phase == "operations")

    def operate(self, **plan):
        """Blue's plan, and then Red's, which is empty."""
        self.game.act("Blue", act.Operations(**plan))
        self.game.act("Red", act.Operations())
        return self

    def story(self, seat):
        return [moment.line.text for moment in self.game.seat(seat).history()]
