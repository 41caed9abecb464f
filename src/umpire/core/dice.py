"""Dice sources. A procedure asks for rolls; the source decides whether they are drawn, typed or all tried."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple, Protocol, TypeVar

from umpire.core.charts import Modifier, Row
from umpire.core.errors import UmpireError
from umpire.core.names import counted, quote
from umpire.core.rulings import Step
from umpire.core.values import value

AGAIN = "roll again"
"""The result that makes a roll or a contest repeat until it gives another."""
HIT = "hit"
_BLANK = blake2b(digest_size=16)

Result = TypeVar("Result", bound=Hashable)


@value
class Contest:
    """Two handfuls of dice, and the judge of their sums.

    For a fixed first sum, each of the judge's results must cover one unbroken run of second sums.
    """

    first: int
    second: int
    judge: Callable[[int, int], str]
    sides: int = 10
    owners: tuple[str, str] = ("The first side", "The second side")


class Dice(ABC):
    """What a procedure rolls with. It keeps the steps, so a rule needs only say what is rolled."""

    __slots__ = "steps", "subject"

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.subject = ""

    @abstractmethod
    def roll_on(self, row: Row, modifiers: Sequence[Modifier] = (), *, what: str, rule: str) -> str:
        """Roll on a chart row and return the result."""

    @abstractmethod
    def hits_on(self, row: Row, count: int, *, what: str, rule: str) -> int:
        """Roll a handful, read each die by itself on a one-die row, and count those that give `HIT`."""

    @abstractmethod
    def contest(self, contest: Contest, *, what: str, rule: str) -> str:
        """Compare two sums and return the judge's result."""

    def as_one(self, rolls: Callable[["Dice"], Result]) -> Result:
        """Make several rolls of which only the joint result matters, so that exact odds branch on that alone."""
        return rolls(self)

    def note(self, result: str, modifiers: Sequence[Modifier] = (), *, what: str, rule: str) -> None:
        """Explain something that is settled without a roll."""
        self.steps.append(Step(rule, what, result, modifiers=tuple(modifiers)))

    def concerning(self, subject: str) -> None:
        """Say whom the rolls are about until the steps are next taken, for a player who is asked for each die."""
        self.subject = subject

    def take_steps(self) -> tuple[Step, ...]:
        """The steps since this was last called."""
        steps, self.steps, self.subject = tuple(self.steps), [], ""
        return steps


class Die(NamedTuple):
    sides: int
    face: int


_die = lru_cache(maxsize=256)(Die)


class Thrown(Dice):
    """Dice that show one face each."""

    __slots__ = ("thrown",)

    def __init__(self) -> None:
        super().__init__()
        self.thrown: list[Die] = []

    @abstractmethod
    def face(self, sides: int, what: str) -> int:
        """The next die's face."""

    def roll_on(self, row: Row, modifiers: Sequence[Modifier] = (), *, what: str, rule: str) -> str:
        shift = sum([modifier.value for modifier in modifiers]) if modifiers else 0
        result = AGAIN
        while result == AGAIN:
            faces = self._throw(row.dice, row.sides, what)
            result = (read := row.read_for(faces)).result(sum(faces) + shift)
            told = what if read is row else f"{what}; on doubles, {read.name}"
            self.steps.append(Step(rule, told, result, read, tuple(modifiers), faces))
        return result

    def hits_on(self, row: Row, count: int, *, what: str, rule: str) -> int:
        faces = self._throw(count, row.sides, what)
        hits = sum(row.result(face) == HIT for face in faces)
        self.steps.append(Step(rule, what, counted(hits, HIT), row, dice=faces))
        return hits

    def contest(self, contest: Contest, *, what: str, rule: str) -> str:
        result = AGAIN
        while result == AGAIN:
            first = self._throw(contest.first, contest.sides, what)
            second = self._throw(contest.second, contest.sides, what)
            result = contest.judge(sum(first), sum(second))
            self.steps.append(Step(rule, what, result, dice=first, against=second))
        return result

    def _throw(self, count: int, sides: int, what: str) -> tuple[int, ...]:
        faces: tuple[int, ...] = ()
        while len(faces) < count:
            face = self.face(sides, what)
            self.thrown.append(_die(sides, face))
            faces += (face,)
        return faces


class Source(Protocol):
    """A game's dice, all fixed in advance and the same on every machine."""

    @property
    def seed(self) -> str: ...

    def face(self, thrown: int, sides: int) -> int:
        """The die that follows `thrown` others."""


@dataclass(frozen=True, slots=True)
class Seed:
    seed: str

    def face(self, thrown: int, sides: int) -> int:
        hashed = _BLANK.copy()  # quicker than starting a hash
        hashed.update(f"{self.seed}:{thrown}".encode())
        return int.from_bytes(hashed.digest()) % sides + 1


class Drawn(Thrown):
    """A source's dice, after its `first` have been used."""

    __slots__ = "_first", "_source"

    def __init__(self, source: Source, first: int = 0) -> None:
        self.steps, self.subject, self.thrown = [], "", []  # as in the base classes: one is made for every action
        self._source = source
        self._first = first

    def face(self, sides: int, what: str) -> int:
        return self._source.face(self._first + len(self.thrown), sides)


class Seeded(Drawn):
    def __init__(self, seed: str, first: int = 0) -> None:
        super().__init__(Seed(seed), first)


class NeedsDie(UmpireError):
    """The typed dice ran out. Add one with `sides` sides, for `what`, and run the procedure again."""

    def __init__(self, sides: int, what: str, given: int) -> None:
        super().__init__(f"Too few dice: after the {given} given, '{what}' needs another d{sides}.")
        self.sides = sides
        self.what = what


class Typed(Thrown):
    """Real dice, typed in the order that the rules roll them."""

    def __init__(self, faces: Sequence[int]) -> None:
        super().__init__()
        if isinstance(faces, str | bytes) or not isinstance(faces, Iterable):
            raise UmpireError("Give the dice as a list of faces, such as [10, 8].")
        self._typed = list(faces)

    def face(self, sides: int, what: str) -> int:
        if len(self.thrown) == len(self._typed):
            raise NeedsDie(sides, what, len(self._typed))
        face = self._typed[len(self.thrown)]
        whole = hasattr(face, "__index__") and not isinstance(face, bool)
        if whole and face == 0 and sides == 10:
            return 10
        if not (whole and 1 <= face <= sides):
            raise UmpireError(f"A d{sides} has no face {quote(face)} (die {len(self.thrown) + 1}, '{what}').")
        return int(face)

    def check_all_used(self) -> None:
        if len(self.thrown) < len(self._typed):
            used = counted(len(self.thrown), "die", "dice")
            raise UmpireError(f"Too many dice: the rules roll {used} here, and {len(self._typed)} were given.")
