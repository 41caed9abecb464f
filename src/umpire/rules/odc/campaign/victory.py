"""OH12: points for the boards and the objectives that each side holds."""

from collections import Counter

from umpire.game.victory import Tally
from umpire.rules.odc.campaign.state import Campaign


def tallies(campaign: Campaign) -> dict[str, Tally]:
    """A loss still counts once it has been made good."""
    theater, books = campaign.theater, campaign.books
    lost = Counter(books.setting.units[unit].side for unit in books.destroyed) + Counter(campaign.restored)

    def tally(side: str, enemy: str) -> Tally:
        objectives = (
            (campaign.battles[b.name].holders.get(o.name), o) for b in theater.plan.boards for o in b.objectives
        )
        held = [objective.points for holder, objective in objectives if holder == side]
        boards = sum(theater.atlas.boards[board].points for board in campaign.held_by(side))
        return Tally(
            len(held), lost[enemy], lost[side], sum(held) + boards + lost[enemy] * theater.plan.victory.kill_points
        )

    return {side: tally(side, enemy) for side, enemy in theater.enemy_of.items()}
