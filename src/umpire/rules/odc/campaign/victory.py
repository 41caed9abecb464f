"""OH12: points for the boards and the objectives that each side holds."""

from collections import Counter

from umpire.game.victory import Tally
from umpire.rules.odc.campaign.state import Campaign


def tallies(campaign: Campaign) -> dict[str, Tally]:
    """A loss still counts once it has been made good."""
    theater, objectives, points = campaign.theater, Counter[str | None](), Counter[str | None]()
    tables = campaign.battles.tables()
    for board in theater.plan.boards:
        holders = tables[board.name].holders
        points[campaign.holder(board.name)] += board.points
        for objective in board.objectives:
            objectives[holder := holders.get(objective.name)] += 1
            points[holder] += objective.points
    destroyed, bounty = campaign.books.destroyed, theater.plan.victory.kill_points
    lost = {side: len(destroyed & theater.armies.ids[side]) + campaign.restored[side] for side in theater.sides}
    return {
        side: Tally(objectives[side], lost[enemy], lost[side], points[side] + lost[enemy] * bounty)
        for side, enemy in theater.enemy_of.items()
    }
