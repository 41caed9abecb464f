"""Answers given in advance to the choices that would hold up a game by email."""

from collections.abc import Mapping

from umpire.game.ruleset import ASK, StandingOrder
from umpire.rules.wellington import actions as act
from umpire.rules.wellington.battle import assaults, charges, measuring, retreats, tasks
from umpire.rules.wellington.battle.state import FIRE_PHASES, Battle

ORDERS = (
    StandingOrder(
        "fire",
        "In the artillery and infantry fire phases",
        {
            "at-will": "Every unit fires at its best target",
            "close": "The same, but not at maximum range",
            "hold": "Hold fire",
            ASK: "Ask me for each shot",
        },
        by_email="at-will",
    ),
    StandingOrder(
        "retreat", "When a unit must retreat", {"safest": "Take the safest way", ASK: "Ask me"}, by_email="safest"
    ),
    StandingOrder(
        "withdraw",
        "When skirmishers or a battery are attacked, and could withdraw",
        {"if-losing": "Withdraw, unless likely to hold", "always": "Withdraw", "never": "Stand", ASK: "Ask me"},
        by_email="if-losing",
    ),
    StandingOrder(
        "intercept",
        "When our cavalry could intercept a charge",
        {"if-even": "Intercept, unless outmatched", "always": "Intercept", "never": "Let it pass", ASK: "Ask me"},
        by_email="if-even",
    ),
)
USUAL = {order.name: order.by_email for order in ORDERS}
FIRE: dict[str, act.Action] = {
    "at-will": act.FireAtWill(), "close": act.FireAtWill(at_maximum_range=False), "hold": act.EndPhase(),
}  # fmt: skip
LIKELY = 0.35
"""Skirmishers and crews stand only if the attacker's chance is less than this."""


def answer(battle: Battle, orders: Mapping[str, str]) -> act.Action | None:
    match battle.question:
        case tasks.Retreat() as asked if orders.get("retreat", ASK) != ASK:
            return act.GiveWay(retreats.safest(battle, asked.side, retreats.ways_of(battle, asked)))
        case tasks.Contact() as asked if (order := orders.get("withdraw", ASK)) != ASK:
            return _stand_or_withdraw(battle, asked, order)
        case tasks.Interception() as asked if (order := orders.get("intercept", ASK)) != ASK:
            return _intercept_or_not(battle, asked, order)
        case None if battle.phase in FIRE_PHASES:
            return FIRE.get(orders.get("fire", ASK))
    return None


def _stand_or_withdraw(battle: Battle, asked: tasks.Contact, order: str) -> act.Action:
    assault, _ = measuring.assault(battle, *assaults.parties(battle, asked))
    if order == "never" or (order == "if-losing" and battle.setting.chances.to_carry(assault) < LIKELY):
        return act.Decline()
    return act.GiveWay(retreats.safest(battle, asked.side, assaults.withdrawals(battle, asked)))


def _intercept_or_not(battle: Battle, asked: tasks.Interception, order: str) -> act.Action:
    """It is outmatched by a charger with better morale and more strength."""
    best = max(map(battle.unit, asked.units), key=lambda unit: (unit.morale, battle.strength(unit)))
    ours = measuring.standing(battle, battle.stack_of(best))
    theirs = measuring.fighter(battle, charges.riders(battle, asked.run))
    is_outmatched = theirs.morale > ours.morale and theirs.strength + theirs.beneath > ours.strength + ours.beneath
    return act.Decline() if order == "never" or (order == "if-even" and is_outmatched) else act.Intercept(best.id)
