"""Advice on a campaign's set-up, a board at a time."""

from collections.abc import Iterator

from umpire.game.advice import Advice, Flaw
from umpire.rules.odc.advice import advice_at, flaws
from umpire.rules.odc.campaign.plan import entry_zone
from umpire.rules.odc.campaign.state import Campaign


class CampaignAdvisor:
    def is_setting_up(self, view: Campaign) -> bool:
        return view.phase == "set-up"

    def advice(self, view: Campaign, side: str) -> Iterator[Advice]:
        for board, battle in view.battles.items():
            if view.focus in (None, board):
                yield from advice_at(battle, side, is_backed=_is_backed(view, board, side))

    def flaws(self, state: Campaign) -> list[Flaw]:
        found = list(_cut_off(state))
        for board, battle in state.battles.items():
            zones = {zone.name for zone in battle.setting.scenario.zones}
            entries = zones & {entry_zone(start) for start in (None, *state.theater.atlas.roads[board])}
            found += *flaws.crowded_zones(battle), *flaws.objectives_out_of_reach(battle, sorted(entries))
        return list(dict.fromkeys(found))


def _sides_at(campaign: Campaign, board: str) -> set[str]:
    return {side for side, _ in campaign.theater.settings[board].formations}


def _is_backed(campaign: Campaign, board: str, side: str) -> bool:
    """Has the side troops on a neighboring board where no enemy starts?"""
    return any(_sides_at(campaign, neighbor) == {side} for neighbor in campaign.theater.atlas.roads[board])


def _cut_off(campaign: Campaign) -> Iterator[Flaw]:
    theater = campaign.theater
    for side, base in theater.bases.items():
        starts = {base, *(board for board in theater.settings if side in _sides_at(campaign, board))}
        reached = {board for start in starts for board in theater.routes(start)}
        for board in (board for board in theater.settings if board not in reached):
            yield Flaw(f"{side} cannot reach this board: no chain of links leads to it. Add one.", True, board)
