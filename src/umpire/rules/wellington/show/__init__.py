"""How a battle looks to a player: the scene, the log, the prompt, and the gestures that become actions."""

from collections.abc import Sequence

from umpire.core.errors import Refused
from umpire.game.ruleset import Presenter
from umpire.game.scene import Gesture, Line, Offer, Preview, Prompt, Scene
from umpire.rules.wellington.battle.events import Event
from umpire.rules.wellington.battle.state import Battle


class BattlePresenter(Presenter[Battle, Event]):
    def scene(self, view: Battle) -> Scene:
        return Scene(f"Turn {view.turn}")

    def narrate(self, view: Battle, event: Event) -> Line | None:
        return None

    def prompt(self, view: Battle, seat: str) -> Prompt:
        return Prompt(view.phase)

    def offers(self, view: Battle, seat: str, selected: Sequence[str]) -> list[Offer]:
        return []

    def preview(self, view: Battle, seat: str, gesture: Gesture) -> Preview:
        raise Refused("Nothing is on offer.")
