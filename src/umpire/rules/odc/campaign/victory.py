"""OH12: points for the boards and the objectives that each side holds."""

from collections import Counter, defaultdict

from umpire.game.victory import Tally
from umpire.rules.odc.campaign.state import Campaign


def tallies(campaign: Campaign) -> dict[str, Tally]:
    """A loss still counts once it has been made good."""
    theater, held, points = campaign.theater, defaultdict[str | None, list[str]](list), Counter[str | None]()
    tables = campaign.battles.tables()
    for board in theater.plan.boards:
        holders = tables[board.name].holders
        points[campaign.holder(board.name)] += board.points
        for objective in board.objectives:
            held[holder := holders.get(objective.name)].append(objective.name)
            points[holder] += objective.points
    destroyed, bounty = campaign.books.destroyed, theater.plan.victory.kill_points
    lost = {side: len(destroyed & theater.armies.ids[side]) + campaign.restored[side] for side in theater.sides}
    return {
        side: Tally(
            len(held[side]), lost[enemy], lost[side], points[side] + lost[enemy] * bounty, frozenset(held[side])
        )
        for side, enemy in theater.enemy_of.items()
    }
