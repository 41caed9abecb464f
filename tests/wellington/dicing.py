"""The dice rules with no map: troops, the procedures, and the printed tables."""

import csv
from functools import cache
from pathlib import Path

from umpire.rules.wellington.fighters import Fighter
from umpire.rules.wellington.rulebook import RULEBOOK

RULES = RULEBOOK.printed
PROCEDURES = {procedure.name: procedure for procedure in RULEBOOK.procedures}


def switched(**options):
    return RULEBOOK.switched(RULES, options)


def troops(kind, formation="line", strength=None, morale=None, **more):
    unit = RULES.unit(kind)
    return Fighter(unit, strength or unit.strength, morale or unit.morale, formation, **more)


def odds(procedure, rules=RULES, **inputs):
    return PROCEDURES[procedure].odds(inputs, rules)


def resolve(procedure, dice, rules=RULES, **inputs):
    return PROCEDURES[procedure].resolve(inputs, rules, dice)


@cache
def printed(table):
    """The rows of a table as the magazine has it."""
    return list(csv.DictReader((Path(__file__).with_name("tables") / f"{table}.csv").read_text().splitlines()))
