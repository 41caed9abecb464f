"""A table game as the tests play it: one action at a time, with exactly the dice that it should ask for."""

import umpire
from umpire.game.catalog import parse_scenario
from umpire.game.corrections import Correct
from umpire.game.table_game import Table, new_table_game
from umpire.rules.asl.table import actions as act
from umpire.rules.asl.table import standing

HUTS = [f"{column}{number}" for column in "CEGIM" for number in range(3, 9)]
"""Thirty building locations for BC28."""
HOUSES = "Y7 Y8", "C2 C3", "G2 G3", "K2 K3", "O2 O3", "S2 S3", "W2 W3"
"""Multi-hex buildings for BC27."""


class Tabletop:
    def __init__(self, setup):
        self.table = Table(new_table_game(setup))
        self.game = self.table.game

    @property
    def books(self):
        return self.game.log.state

    @property
    def clock(self):
        return self.books.turn, self.books.side, self.books.phase

    @property
    def said(self):
        """What the last step put in the log."""
        return " ".join(event.text for event in self.game.log.entries[-1].events if event.kind == "told")

    @property
    def prospect(self):
        return standing.prospect(self.books)

    @property
    def leading(self):
        winner = self.table.if_time_were_called().winner
        assert winner == self.prospect[0]
        return winner

    def do(self, action, *dice):
        tried = self.table.act(action, dice)
        assert (tried.fault, tried.wanted, tried.throws) == ("", None, dice)
        return self

    def refusal(self, action, *dice):
        """Why it is refused. It must leave no trace."""
        before, steps = self.books, len(self.game.log.entries)
        fault = self.table.act(action, dice).fault
        assert fault
        assert (self.books, len(self.game.log.entries)) == (before, steps)
        return fault

    def asked(self, action, *dice):
        """What the next die would be for."""
        return self.table.rehearse(action, dice).wanted.what

    def ids(self, name, side=None):
        """Of the counters with that name that are in play, or still to come."""
        units = (unit for unit in self.books.units.values() if unit.fate in ("in play", "waiting"))
        return tuple(unit.id for unit in units if unit.name == name and side in (None, unit.side))

    def id(self, name, side=None):
        return self.ids(name, side)[0]

    def names_at(self, at):
        return [unit.name for unit in self.books.units_at(at)]

    def put(self, ids, at, *dice):
        return self.do(putting(ids, at), *dice)

    def paint(self, brush, hexes, **how):
        return self.do(act.Paint(brush, hexes if isinstance(hexes, str) else " ".join(hexes), **how))

    def hold(self, side, *hexes):
        for at in hexes:
            self.do(act.Hold(at, side))
        return self

    def befall(self, ids, fate="eliminated"):
        for each in [ids] if isinstance(ids, str) else ids:
            self.do(act.Befall(each, fate))
        return self

    def correct(self, subject, fact, now):
        return self.do(Correct(subject, fact, str(now)))

    def give_points(self, side, points):
        return self.correct(f"side-{self.books.number_of(side)}", "other casualty points", points)

    def on_to(self, phase, *dice):
        return self.do(act.Proceed(phase), *dice)

    def end_half(self):
        """BC28's pilot stays away for as long as he can, and then appears just above the sniper."""
        for dice in (), (6,), (1, 1):
            if self.table.rehearse(act.Proceed("rally"), dice).result:
                return self.on_to("rally", *dice)
        raise AssertionError(self.table.rehearse(act.Proceed("rally"), ()))

    def until(self, turn, side, phase="rally"):
        while self.clock[:2] != (turn, side) or self.books.is_setting_up:
            self.end_half()
        return self if phase == "rally" else self.on_to(phase)

    def play_out(self):
        while not self.game.result:
            self.end_half()
        return self.game.result


def putting(ids, at):
    return act.Put((ids,) if isinstance(ids, str) else tuple(ids), at)


def card(name, **options):
    """As it is printed, with nothing marked."""
    return Tabletop(umpire.load_scenario(f"asl/{name}", {key.replace("_", "-"): on for key, on in options.items()}))


def ready(name, **options):
    """In set-up still, with whatever the players must mark before play."""
    top = card(name, **options)
    if name == "bc27":
        top.paint("building", HOUSES)
    if name == "bc28":
        top.do(act.Lay("Q20", "top")).paint("building", HUTS).paint("closed", "A8-A20 Q1-Q5")
    return top


def started(name, **options):
    return ready(name, **options).on_to("rally")


def own(victory, more=""):
    """A player's own scenario on board 4, in which Red moves first and has the conditions to meet."""
    text = f"""
format: 1
ruleset: asl
title: Our own
turns: 2
moves-first: Red
sides:
  - name: Red
    nation: russian
    formations: [{{name: Rifles, units: [4 4-4-7, 9-2, 2-2-7]}}]
  - name: Grey
    nation: german
    san: 2
    formations: [{{name: Guards, units: [3 4-6-7, 2-2-8, 10-3, 6+1, hero, 75mm gun, LMG, dummy, Tiger (vehicle)]}}]
victory: {{side: Red, {victory}}}
{"" if "layout" in more else "layout: '4'"}
{more}
"""
    return Tabletop(parse_scenario(text.encode(), "own.yaml"))
