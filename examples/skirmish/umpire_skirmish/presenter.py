"""What the board shows, and what a player's gestures mean."""

from collections.abc import Sequence

from umpire.core.errors import Refused
from umpire.core.names import percent
from umpire.game.ruleset import Presenter
from umpire.game.scene import Figure, Gesture, Line, Offer, Piece, Preview, Prompt, Scene
from umpire_skirmish.battle import Battle, Ended, Event, Fired, Move, Pass, Shoot
from umpire_skirmish.rulebook import SHOOT

RADIUS = 60


class SkirmishPresenter(Presenter[Battle, Event]):
    def scene(self, view: Battle) -> Scene:
        number, turns = view.scenario.seats.index, view.scenario.turns
        pieces = tuple(
            Piece(unit, number(soldier.side), soldier.name, "infantry", "", RADIUS, soldier.at, facing=None)
            for unit, soldier in view.soldiers.items()
        )
        return Scene(f"Turn {min(view.half_turns // 2 + 1, turns)} of {turns}", number(view.side), pieces=pieces)

    def narrate(self, view: Battle, event: Event) -> Line:
        side = view.scenario.seats.index(view.side)
        match event:
            case Move(unit, to):
                return Line(f"{unit} moves.", side, glides={unit: (view.soldiers[unit].at, to)})
            case Fired(unit, target, kills, steps):
                words = f"{unit} {'kills' if kills else 'misses'} {target}."
                return Line(words, side, "kill" if kills else "miss", steps)
            case Ended(result):
                return Line(result.reason, tone="heading")
        return Line(f"{view.side} passes.", side)

    def prompt(self, view: Battle, seat: str) -> Prompt:
        return Prompt("Select a soldier. Then tap the ground to move, or an enemy to shoot.", tuple(view.own))

    def offers(self, view: Battle, seat: str, selected: Sequence[str]) -> list[Offer]:
        passing = Offer("pass", "Pass", ends=True)
        if len(selected) != 1 or selected[0] not in view.own:
            return [passing]
        near = [target for target in view.enemies if view.shot(selected[0], target).range <= view.rules.long.reach]
        odds = {target: _chance(view, selected[0], target) for target in near}
        shooting = [Offer("shoot", "Shoot", "pick", direct=True, pieces=tuple(odds), notes=odds)] if odds else []
        return [Offer("move", "Move", "point", direct=True), *shooting, passing]

    def preview(self, view: Battle, seat: str, gesture: Gesture) -> Preview:
        match gesture:
            case Gesture("pass"):
                return Preview(Pass(), "Do nothing.")
            case Gesture("move", (unit,), points=(to,)):
                view.check_move(unit, to)
                return Preview(Move(unit, to), "Move here.", (Figure("path", ((view.soldiers[unit].at, to),)),))
            case Gesture("shoot", (unit,), picked=(target,)):
                return Preview(Shoot(unit, target), f"{_chance(view, unit, target)} to kill {target}.")
        raise Refused("That is not on offer.")


def _chance(view: Battle, unit: str, target: str) -> str:
    """The procedure that plays a shot also gives its odds."""
    return percent(SHOOT.odds(view.shot(unit, target).model_dump(), view.rules).get("kill", 0))
