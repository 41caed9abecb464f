"""How a campaign looks to a player: the map, or one board as a battle of its own."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from umpire.core.errors import Refused
from umpire.core.names import listing, quote
from umpire.game.luck import Throw
from umpire.game.ruleset import Presenter
from umpire.game.scene import MAP, Figure, Gesture, Line, Offer, Preview, Prompt, Scene
from umpire.ground.measure import Point
from umpire.rules.odc.actions import CampaignAction, EndPhase, GoFirst, OnBoard, Operations
from umpire.rules.odc.battle import events as battle_events
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.campaign import sequence
from umpire.rules.odc.campaign.events import Event, There
from umpire.rules.odc.campaign.show import narration, planning, scene
from umpire.rules.odc.campaign.state import Campaign
from umpire.rules.odc.show import BattlePresenter, offers, prompts

ON_A_BOARD = BattlePresenter()


class CampaignPresenter(Presenter[Campaign, Event]):
    def scene(self, view: Campaign) -> Scene:
        return scene.scene(view)

    def clock(self, view: Campaign) -> str:
        return scene.clock(view)

    def narrate(self, view: Campaign, event: Event) -> Line | None:
        return narration.narrate(view, event)

    def is_silent(self, event: Event) -> bool:
        """The campaign's clock has the headings, so a board's own phases need none."""
        return isinstance(event, There) and isinstance(event.event, battle_events.PhaseBegan | battle_events.Briefed)

    def prompt(self, view: Campaign, seat: str) -> Prompt:
        if view.phase == "operations":
            return planning.prompt(view, seat)
        if view.phase == "initiative":
            return Prompt(prompts.INITIATIVE)
        if battle := _asking(view, seat):
            return ON_A_BOARD.prompt(battle, seat)
        is_anothers = view.commands is not None and scene.in_view(view) not in (MAP, *view.commands)
        opening = "Another player commands here. " if is_anothers else ""
        return Prompt(f"{opening}Your orders are awaited at {listing(view.boards_asking(seat))}.")

    def offers(self, view: Campaign, seat: str, selected: Sequence[str]) -> list[Offer]:
        if view.phase == "operations":
            return [planning.offer(view, seat)]
        if view.phase == "initiative":
            return list(offers.INITIATIVE)
        battle = _asking(view, seat)
        here = ON_A_BOARD.offers(battle, seat, selected) if battle else []
        elsewhere = [board for board in sequence.still_moving(view, seat) if board != scene.in_view(view)]
        if selected or not elsewhere or (battle and view.asking[battle.setting.name][1] != "move-fire"):
            return here
        return [*here[:-1], _end_everywhere(view, seat), *here[-1:]]

    def preview(self, view: Campaign, seat: str, gesture: Gesture) -> Preview:
        match view.phase, gesture.offer:
            case "operations", "plan":
                return planning.preview(view, seat, gesture)
            case "initiative", "first" | "second":
                side = seat if gesture.offer == "first" else view.theater.enemy_of[seat]
                return Preview(GoFirst(side), f"First this turn: {side}.")
            case "reinforcements", "end-everywhere" if boards := sequence.still_moving(view, seat):
                return Preview(EndPhase(), f"End Move/Fire at {listing(boards)}.")
        if not (battle := _asking(view, seat)):
            raise Refused(f"{quote(gesture.offer)} is not on offer here now.", "OH10")
        shown = ON_A_BOARD.preview(battle, seat, gesture)
        return replace(shown, action=shown.action and OnBoard(battle.setting.name, shown.action))

    def explain(self, view: Campaign, seat: str, action: CampaignAction) -> Preview:
        match action:
            case OnBoard(board, deed):
                return replace(ON_A_BOARD.explain(view.battles[board], seat, deed), action=action)
            case Operations():
                return planning.explain(view, seat, action)
            case GoFirst(side):
                return self.preview(view, seat, Gesture("first" if side == seat else "second"))
            case EndPhase():
                return self.preview(view, seat, Gesture("end-everywhere"))

    def overlay(self, view: Campaign, selected: Sequence[str]) -> list[Figure]:
        board = scene.in_view(view)
        return [] if board == MAP else ON_A_BOARD.overlay(view.battles[board], selected)

    def ruler(self, view: Campaign, start: Point, end: Point) -> Preview:
        if (board := scene.in_view(view)) == MAP:
            return Preview(None, "The map is not to scale. Each road is marked with the turns that it takes.")
        return ON_A_BOARD.ruler(view.battles[board], start, end)

    def throws(self, event: Event, line: Line) -> Iterable[Throw]:
        thrown = event.event if isinstance(event, There) else event
        return ON_A_BOARD.throws(thrown, line) if isinstance(thrown, battle_events.Event) else []


def _asking(view: Campaign, seat: str) -> Battle | None:
    """The board in view, if it has a question for this player."""
    board = scene.in_view(view)
    return view.battles[board] if board in view.boards_asking(seat) else None


def _end_everywhere(view: Campaign, seat: str) -> Offer:
    undone = ((board, offers.left_undone(view.battles[board])) for board in sequence.still_moving(view, seat))
    confirm = next(
        (f"At {board}, {what} End Move/Fire on all your boards anyway?" for board, what in undone if what), ""
    )
    return Offer("end-everywhere", "End Move/Fire everywhere", confirm=confirm)
