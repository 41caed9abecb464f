"""How a battle looks to a player: the scene, the log, the prompt, and the gestures that become actions."""

from collections.abc import Iterable, Sequence

from umpire.game.luck import Throw
from umpire.game.ruleset import Presenter
from umpire.game.scene import Figure, Gesture, Line, Offer, Preview, Prompt, Scene
from umpire.game.scenery import ruler_on
from umpire.ground.measure import Point
from umpire.rules.odc.actions import Action
from umpire.rules.odc.battle.events import Event
from umpire.rules.odc.battle.state import Battle
from umpire.rules.odc.show import explaining, narration, offers, overlay, previews, prompts, scene, throws


class BattlePresenter(Presenter[Battle, Event]):
    def scene(self, view: Battle) -> Scene:
        return scene.scene(view)

    def clock(self, view: Battle) -> str:
        return scene.clock(view)

    def narrate(self, view: Battle, event: Event) -> Line | None:
        return narration.narrate(view, event)

    def prompt(self, view: Battle, seat: str) -> Prompt:
        return prompts.prompt(view, seat)

    def offers(self, view: Battle, seat: str, selected: Sequence[str]) -> list[Offer]:
        return offers.offers(view, selected)

    def preview(self, view: Battle, seat: str, gesture: Gesture) -> Preview:
        return previews.preview(view, gesture)

    def explain(self, view: Battle, seat: str, action: Action) -> Preview:
        return explaining.explain(view, action)

    def overlay(self, view: Battle, selected: Sequence[str]) -> list[Figure]:
        return overlay.overlay(view, selected)

    def ruler(self, view: Battle, start: Point, end: Point) -> Preview:
        return ruler_on(view.setting.table, start, end, "OH4")

    def throws(self, event: Event, line: Line) -> Iterable[Throw]:
        return throws.throws(event, line)
