"""Answers given in advance to the choices that would hold up a game by email."""

from collections.abc import Mapping

from umpire.game.ruleset import ASK, StandingOrder
from umpire.rules.odc.actions import Action, GoFirst, Lose
from umpire.rules.odc.battle import sequence
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.worth import cheapest_first

ORDERS = (
    StandingOrder(
        "losses",
        "When we lose a close combat in the enemy's turn",
        {"weakest": "Give up the weakest units", "damaged": "Give up damaged units, then the weakest", ASK: "Ask me"},
        by_email="weakest",
    ),
    StandingOrder(
        "initiative",
        "When we win the initiative",
        {"first": "We go first", "second": "They go first", ASK: "Ask me"},
        by_email=ASK,
    ),
)


def answer(battle: Battle, side: str, orders: Mapping[str, str]) -> Action | None:
    order = orders.get(sequence.question(battle), ASK)
    if order == ASK:
        return None
    if not battle.rout:
        return GoFirst(side if order == "first" else battle.setting.enemy_of[side])
    if side == battle.side:
        return None
    spare = cheapest_first(battle, battle.rout.at_risk)
    if order == "damaged":
        spare.sort(key=lambda unit: unit not in battle.damaged)
    return Lose(tuple(spare[: battle.rout.owed]))
