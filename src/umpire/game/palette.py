"""What a ruleset offers the scenario editor: terrain, units, a scenario to start from, and words for its keys."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from umpire.game.scene import Piece
from umpire.ground.hex_maps import HexKind
from umpire.ground.terrain import KINDS, Kind


@dataclass(frozen=True, slots=True)
class Hint:
    """Words for a key of a scenario. `unset` says what leaving it out means.

    Its value `names` one of the scenario's own `side`, `zone`, `board`, `formation` or `objective`, a `unit`, or an
    entry of one of the palette's `lists` or of a list that its side has.

    A part that may be typed as one word has that word as its `bare` key.
    A list with an entry for each face of a die `rolls` for another key, and takes its place."""

    title: str = ""
    description: str = ""
    unset: str = ""
    names: tuple[str, ...] = ()
    bare: str = ""
    rolls: str = ""


@dataclass(frozen=True, slots=True)
class Recruit:
    """A type of unit. Its `piece` has its name and details, and it has no use for the keys that it `lacks`.

    It is drawn as one of its `stances` if its formation has that key switched on, or it has that word as a value."""

    piece: Piece
    nations: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()
    stances: Mapping[str, Piece] = field(default_factory=dict)


FACING = Hint(description="Degrees clockwise from north.")
SHARED_HINTS = {
    "Scenario.briefing": Hint(description="Both sides read this."),
    "Scenario.rules": Hint(description="Changes to the ruleset's charts and units, key by key."),
    "TablePlan.size": Hint(description="Width, then depth."),
    "Feature.area": Hint(description="Its corners in order, each as [x, y] from the north-west corner."),
    "Feature.line": Hint(description="Its points in order, each as [x, y] from the north-west corner."),
    "Feature.width": Hint(unset="usual"),
    "Feature.crest": Hint(description="A line that hides one slope of a hill from the other."),
    "Objective.held-by": Hint("Held at the start by", unset="nobody", names=("side",)),
    "Board.at": Hint("Column and row"),
    "Board.points": Hint(description="For the side that holds the board at the end."),
    "Link.between": Hint(names=("board",)),
    "Link.turns": Hint("Turns on the road"),
    "Link.edges": Hint(unset="facing"),
    "Side.briefing": Hint("Its briefing"),
    "Formation.zone": Hint(description="Its player places it there.", unset="none: by hand", names=("zone",)),
    "Formation.facing": FACING,
    "Formation.arrives": Hint("Arrives later", "It enters by its zone."),
    "Arrival.turn": Hint("From turn"),
    "Arrival.roll": Hint("On a roll of at least", unset="no roll"),
    "Troops": Hint(bare="type"),
    "Troops.type": Hint(names=("unit",)),
    "Troops.facing": Hint(unset="formation's"),
    "Victory.kill-points": Hint("Points for a kill"),
    "Victory.levels": Hint(
        description="The first that exactly one side meets decides the game.",
        unset="With none, a lead of one point wins.",
    ),
    "Level.side": Hint(unset="either", names=("side",)),
    "Level.objectives": Hint("Objectives held", unset="any"),
    "Level.holds": Hint("Must hold", "These objectives, by name.", names=("objective",)),
    "Level.destroyed": Hint("Units destroyed", unset="any"),
    "Level.lost-at-most": Hint("Units lost, at most", unset="any"),
    "Level.lead": Hint("Points ahead", unset="any"),
    "Level.sudden": Hint("Judged every turn"),
    "Level.draw": Hint("Counts as a draw", "Nobody wins by this level."),
    "Scenario.variants": Hint(description="Options of this scenario's own. Type their changes in the YAML."),
    "Variant.description": Hint(description="Shown under its switch."),
    "Variant.on": Hint("On unless switched off"),
    "Variant.changes": Hint(description="Laid over the scenario, key by key. In a list, entries are matched by name."),
    "Variant.swaps": Hint(description="Each type of unit, and the type that takes its place.", names=("unit",)),
    "Scenario.lessons": Hint(description="Advice shown during play. The first that fits is shown."),
    "Lesson.turn": Hint(unset="any"),
    "Lesson.side": Hint(unset="either", names=("side",)),
}


class Palette:
    """`hints` are by the names of a model and its key. `loose_options` may also stand at the top of a file."""

    terrain: tuple[Kind, ...] | tuple[HexKind, ...] = KINDS
    hints: Mapping[str, Hint] = SHARED_HINTS
    loose_options: tuple[str, ...] = ()

    def starter(self) -> dict[str, Any]:
        """A playable scenario to begin with, less its `ruleset` and `title`."""
        return {"turns": 6, "sides": [{"name": "Blue"}, {"name": "Red"}]}

    def recruits(self, rules: Any) -> Sequence[Recruit]:
        return ()

    def lists(self, rules: Any) -> Mapping[str, Sequence[str]]:
        return {}

    def facings(self, data: Mapping[str, Any]) -> Sequence[int]:
        """How each side's units face unless they are told, if not to the middle. The `data` may have faults."""
        return ()
