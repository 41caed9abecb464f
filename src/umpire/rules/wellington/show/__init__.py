"""How a battle looks to a player: the scene, the log, the prompt, and the gestures that become actions."""

from collections.abc import Iterable, Sequence

from umpire.game.luck import Throw
from umpire.game.ruleset import Presenter
from umpire.game.scene import Figure, Gesture, Line, Offer, Preview, Prompt, Scene
from umpire.ground.measure import Point
from umpire.rules.wellington.actions import Action
from umpire.rules.wellington.battle import bookkeeping, placing
from umpire.rules.wellington.battle.events import Event, Moved
from umpire.rules.wellington.battle.state import Battle
from umpire.rules.wellington.show import explaining, narration, offers, overlay, prompts, scene
from umpire.rules.wellington.show.legend import LEGEND


class BattlePresenter(Presenter[Battle, Event]):
    legend = LEGEND

    def scene(self, view: Battle) -> Scene:
        return scene.scene(view)

    def opening(self, view: Battle) -> Scene:
        placed = (unit for unit in view.setting.units.values() if not unit.brigade.anchor)
        poses = {u.id: placing.first_pose(view.setting, u, u.troops.at) for u in placed if u.troops.at}
        return scene.scene(bookkeeping.apply(view, Moved("sets up", poses)))

    def clock(self, view: Battle) -> str:
        return scene.clock(view)

    def narrate(self, view: Battle, event: Event) -> Line | None:
        return narration.narrate(view, event)

    def is_silent(self, event: Event) -> bool:
        return narration.is_silent(event)

    def prompt(self, view: Battle, seat: str) -> Prompt:
        return prompts.prompt(view)

    def offers(self, view: Battle, seat: str, selected: Sequence[str]) -> list[Offer]:
        return offers.offers(view, selected)

    def preview(self, view: Battle, seat: str, gesture: Gesture) -> Preview:
        return offers.preview(view, gesture)

    def explain(self, view: Battle, seat: str, action: Action) -> Preview:
        return explaining.explain(view, action) or super().explain(view, seat, action)

    def overlay(self, view: Battle, selected: Sequence[str]) -> list[Figure]:
        return overlay.overlay(view, selected)

    def ruler(self, view: Battle, start: Point, end: Point) -> Preview:
        return overlay.ruler(view, start, end)

    def throws(self, event: Event, line: Line) -> Iterable[Throw]:
        return narration.throws(event, line)
