"""Answers given in advance to the choices that would hold up a game by email."""

from collections.abc import Mapping

from umpire.game.ruleset import ASK, StandingOrder
from umpire.rules.odc.actions import Action, GoFirst, HoldFire, Lose, OpportunityFire, Watch
from umpire.rules.odc.battle import overwatch, sequence
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.bots.worth import cheapest_first

WATCHES: dict[str, tuple[str, Watch]] = {
    "hold": ("Hold fire", Watch("hold")),
    "first": ("Fire at the first chance", Watch("first")),
    "best": ("Fire at the best chance", Watch("best")),
    **{
        f"kill-{n}": (f"Fire at the best chance, if it is {n}% or more to kill", Watch("best", least=n))
        for n in (10, 20, 30)
    },
    "armor": ("Fire at the best chance, at armor only", Watch("best", "armor")),
    "vehicles": ("Fire at the best chance, at vehicles only", Watch("best", "vehicles")),
    "foot": ("Fire at the best chance, at stands and guns only", Watch("best", "foot")),
}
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
    StandingOrder(
        "opportunity",
        "When a unit with no order of its own can take opportunity fire",
        {**{name: words for name, (words, _) in WATCHES.items()}, ASK: "Ask me"},
        by_email="best",
        option="opportunity-fire",
    ),
)


def answer(battle: Battle, side: str, orders: Mapping[str, str]) -> Action | None:
    order = orders.get(sequence.question(battle), ASK)
    if order == ASK:
        return None
    if battle.halt:
        return _opportunity(battle, WATCHES[order][1], battle.halt.unit)
    if not battle.rout:
        return GoFirst(str(first_to_play(side, battle.setting.enemy_of[side], orders)))
    if side == battle.side:
        return None
    spare = cheapest_first(battle, battle.rout.at_risk)
    if order == "damaged":
        spare.sort(key=lambda unit: unit not in battle.damaged)
    return Lose(tuple(spare[: battle.rout.owed]))


def first_to_play(side: str, enemy: str, orders: Mapping[str, str]) -> str | None:
    return {"first": side, "second": enemy}.get(orders.get("initiative", ASK))


def _opportunity(battle: Battle, order: Watch, mover: str) -> Action:
    """A hidden unit gives itself away only by its own order."""
    spoken_for = {*battle.hidden, *battle.watches}
    chances = [chance for chance in overwatch.open_chances(battle) if chance.firer.id not in spoken_for]
    chance = overwatch.earliest(chances, dict.fromkeys((c.firer for c in chances), order), battle.unit(mover))
    return OpportunityFire(chance.firer.id, chance.pose.at) if chance else HoldFire()
