"""What a seat is shown and may do, in terms that hold no rule. One client draws these for every ruleset.

Points and lengths are whole hundredths of a table unit, x east and y south. Angles are degrees clockwise from north.
A `side` is the side's place in the scenario's list: 0 or 1.
"""

from collections.abc import Iterator, Mapping
from dataclasses import astuple, dataclass, field
from typing import Any, Literal

from umpire.core.rulings import Step
from umpire.ground.measure import Point

Symbol = Literal[
    "tank", "heavy-tank", "light-tank", "assault-gun", "tank-destroyer", "armored-car", "halftrack", "truck",
    "gun", "anti-aircraft", "infantry", "engineers", "machine-gun", "mortar", "command", "observer",
    "helicopter", "missile", "missile-carrier", "anti-aircraft-vehicle", "modern-tank", "personnel-carrier",
    "swordsmen", "pikemen", "archers", "skirmishers", "light-cavalry", "medium-cavalry", "heavy-cavalry",
    "chariot", "elephant", "musketeers", "cannon", "general",
]  # fmt: skip
Mark = Literal[
    "damaged", "moved", "fired", "can fire", "loaded", "engaged", "elite", "green",
    "hidden", "suppressed", "wavering", "retreating", "out of command", "headquarters", "overwatch",
    "halted", "held", "wading",
    "disordered", "routed", "low ammunition", "reserve", "inactive", "charging", "strategic",
]  # fmt: skip
Drill = Literal[
    "line", "column", "square", "screen", "horse-line", "horse-column", "battery", "limbers", "crew", "mob"
]  # fmt: skip
DRILL_SIZES: Mapping[Drill, Point] = {
    "line": (280, 190), "column": (140, 280), "square": (230, 230), "screen": (280, 210),
    "horse-line": (280, 210), "horse-column": (140, 290), "battery": (270, 220), "limbers": (140, 290),
    "crew": (170, 190), "mob": (210, 210),
}  # fmt: skip
"""The width and depth at which each is drawn. It is scaled to a block's depth, and a line stretches to any width."""

Style = Literal[
    "zone",  # rings: where a side sets up or arrives
    "objective",  # one point and a radius; `side` holds it
    "prize",  # rings: an objective that is an area, or the part of one that `side` holds
    "guns",  # one point: guns that their crew has left
    "wreck",  # one point: a destroyed unit
    "last-seen",  # one point and a radius: where a unit of `side` was last seen
    "exit",  # a line along a table edge, running clockwise around the table: the way to another board
    "holding",  # rings: a board's card on the campaign map; `side` holds it
    "contact",  # a line between bases in close combat
    "clash",  # lines: the edges along which blocks meet in melee
    "unknown",  # one point and a radius: something that may or may not be there
    "closed",  # rings: ground that cannot be used now
    "reach",  # rings, even-odd: where the selected piece can go
    "far-reach",  # rings, even-odd: where it can go at some risk
    "choice",  # rings: places to choose among
    "fire-zone",  # rings, even-odd: what a piece can fire at; nearer bands are laid on top, and so look darker
    "charge-zone",  # rings, even-odd: the ground that cavalry threatens
    "hidden",  # rings, even-odd: the ground that the selected piece cannot see
    "range",  # one point and a radius: a range band, or anti-aircraft cover
    "arc",  # a line, out and back through a piece: its front
    "path",  # a line: a move
    "wheel",  # lines: the arc that a corner sweeps
    "too-far",  # a line: the part of a move that cannot be made
    "sight",  # a line: a clear line of sight
    "blocked",  # a line: a blocked line of sight
    "blocker",  # rings: the terrain that blocks it
    "shot",  # a line from firer to target
    "template",  # rings: an impact area
    "weak-spot",  # one point each, and a radius: what a piece of advice is about
    "threat",  # lines: ways that the enemy could come
    "bad-ground",  # rings, even-odd: ground that no friendly fire covers, or that the enemy's does
    "miss",  # one point each: what an attack did there
    "hit",
    "kill",
]


@dataclass(frozen=True, slots=True)
class Block:
    """A rectangle centered on a piece, with its front toward the piece's facing.

    It is `files` stands abreast and `ranks` deep. `lost` of them are gone, which leaves its footprint as it was.
    With a `drill` it has no stands, and is drawn as troops in that formation: a line, so many `ranks` deep."""

    width: int
    depth: int
    files: int
    ranks: int
    lost: int = 0
    drill: Drill | None = None


@dataclass(frozen=True, slots=True)
class Piece:
    """A counter. One that is not on the table (`at` is None) waits in a tray to be placed.

    It is printed with its `id`, unless it has a `tag`. It is round unless it has a `block`, whose smaller side is
    then twice the `radius`."""

    id: str
    side: int
    label: str
    symbol: Symbol
    rating: str
    radius: int
    at: Point | None
    facing: int | None
    marks: tuple[Mark, ...] = ()
    details: tuple[str, ...] = ()
    tag: str | None = None
    block: Block | None = None

    @property
    def name(self) -> str:
        """What is printed on it."""
        return self.id if self.tag is None else self.tag


@dataclass(frozen=True, slots=True)
class Figure:
    """Something drawn over the map. `Style` says what `points` holds for each style."""

    style: Style
    points: tuple[tuple[Point, ...], ...]
    radius: int = 0
    label: str = ""
    side: int | None = None


MAP = ""
"""In a campaign, the name of the `board` that is the campaign map."""


@dataclass(frozen=True, slots=True)
class Tab:
    """A board of a campaign, or its map. It `asks` if it has a question for the viewer, who `commands` there.

    What others do on it is played out if the viewer `follows` it, and otherwise only logged."""

    board: str
    holder: int | None = None
    asks: bool = False
    commands: bool = True
    follows: bool = True


@dataclass(frozen=True, slots=True)
class Scene:
    """Everything that changes during play. The ground itself is the scenario's `table`, or that of a `board`.

    `phases` is the sequence of play and `phase` the one in hand. `standing` has a few short lines for each side.
    Where the sides share the sequence, `actors` has the side that acts in each phase, or None for both.
    """

    clock: str
    side: int | None = None
    phase: str = ""
    phases: tuple[str, ...] = ()
    pieces: tuple[Piece, ...] = ()
    figures: tuple[Figure, ...] = ()
    standing: tuple[tuple[str, ...], ...] = ()
    board: str | None = None
    tabs: tuple[Tab, ...] = ()
    actors: tuple[int | None, ...] = ()


def pieces_named(action: Any, scene: Scene) -> tuple[Piece, ...]:
    """Those whose ids are among an action's fields, at any depth."""
    pieces = {piece.id: piece for piece in scene.pieces}
    return tuple(pieces[word] for word in dict.fromkeys(_words_in(astuple(action))) if word in pieces)


def _words_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple | list):
        for part in value:
            yield from _words_in(part)


@dataclass(frozen=True, slots=True)
class Prompt:
    """What to do next. `pieces` may be selected to act, several at once if `groups` is set.

    Each of the `bands` usually acts together, so selecting one of its pieces selects them all.
    A key or a button turns a piece by a `notch` of so many degrees."""

    text: str
    pieces: tuple[str, ...] = ()
    groups: bool = False
    lesson: str = ""
    bands: tuple[tuple[str, ...], ...] = ()
    notch: int = 15


GestureKind = Literal[
    "button",  # nothing more to say
    "pick",  # one of the offer's `pieces`, as `picked`
    "choose",  # several of the offer's `pieces`, as `picked`: exactly `count`, or any number if that is 0
    "point",  # one place, as `points`
    "path",  # waypoints, as `points`: the last is the destination
    "template",  # one place, as `points`, and an `angle`
    "form",  # a choice for each of the offer's `blanks`, as `answers`: one left out keeps its `value`
]


@dataclass(frozen=True, slots=True)
class Blank:
    """A line of a form, under a `heading`. `choices` puts each possible answer into words."""

    id: str
    heading: str
    label: str
    choices: Mapping[str, str]
    value: str


@dataclass(frozen=True, slots=True)
class Offer:
    """An action on offer, and the gesture that takes it.

    A `direct` offer needs no button first: a tap on the ground, or on one of its `pieces`, means this offer. At
    most one offer is direct for the ground, and at most one for each piece. `notes` labels pieces, as with odds.
    `confirm` is a question to ask before acting. `ends` marks the button that closes the phase.
    """

    id: str
    label: str
    gesture: GestureKind = "button"
    help: str = ""
    direct: bool = False
    pieces: tuple[str, ...] = ()
    notes: Mapping[str, str] = field(default_factory=dict)
    count: int = 0
    confirm: str = ""
    ends: bool = False
    blanks: tuple[Blank, ...] = ()


@dataclass(frozen=True, slots=True)
class Gesture:
    """What the player did with an offer, while `selected` pieces were selected. For a group, `points` are
    those of the first selected piece."""

    offer: str
    selected: tuple[str, ...] = ()
    picked: tuple[str, ...] = ()
    points: tuple[Point, ...] = ()
    angle: int | None = None
    answers: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Preview:
    """What a gesture would do. With no `action`, `text` says why not, and names the rule.

    `ghosts` are pieces as they would then stand; `notes` labels the pieces affected.
    """

    action: Any
    text: str
    figures: tuple[Figure, ...] = ()
    ghosts: tuple[Piece, ...] = ()
    notes: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Line:
    """One line of the log. It opens into `steps`; `figures` show it on the map, and `glides` moves a piece.

    In a campaign it happened on a `board`."""

    text: str
    side: int | None = None
    tone: Literal["heading", "plain", "miss", "hit", "kill"] = "plain"
    steps: tuple[Step, ...] = ()
    figures: tuple[Figure, ...] = ()
    glides: Mapping[str, tuple[Point, ...]] = field(default_factory=dict)
    board: str | None = None
