"""Rolls for games played elsewhere, and the record in which they can be checked."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Field

from umpire.core.errors import Misplaced, UmpireError
from umpire.core.models import parse
from umpire.core.names import quote
from umpire.core.seals import Seal
from umpire.game.documents import Sealing, Strict, check_format, document_text, seal_json

FORMAT = "umpire-dice"
VERSION = 1
MOST_DICE = 100
MOST_SIDES = 1000
MOST_ROLLS = 10_000

_NOTATION = re.compile(r"([0-9]{0,9})[dw]([0-9]{1,9}|%)")


class Roll(Strict):
    """Rolls are numbered from 1, and so are a room's dice: this roll has those from `first_die` on."""

    number: int
    by: str
    at: str
    purpose: str
    sides: Annotated[int, Field(ge=2, le=MOST_SIDES)]
    first_die: int
    faces: Annotated[tuple[int, ...], Field(min_length=1, max_length=MOST_DICE)]

    @property
    def dice(self) -> str:
        return f"{len(self.faces)}d{self.sides}"

    @property
    def result(self) -> str:
        """`3 + 5 = 8`."""
        return " + ".join(map(str, self.faces)) + (f" = {sum(self.faces)}" if len(self.faces) > 1 else "")


class DiceRecord(Strict):
    format: str
    version: int
    title: str
    dice: Sealing
    rolls: Annotated[list[Roll], Field(max_length=MOST_ROLLS)]


def read_dice(notation: str) -> tuple[int, int]:
    """The number of dice and their sides, from `2d6`, `D10` or `d%`."""
    if not (found := _NOTATION.fullmatch("".join(notation.lower().split()))):
        raise UmpireError(f"Cannot read the dice {quote(notation)}. Write them like 2d6, and modifiers in the purpose.")
    count, sides = int(found[1] or 1), int(found[2].replace("%", "100"))
    if not (1 <= count <= MOST_DICE and 2 <= sides <= MOST_SIDES):
        raise UmpireError(f"Roll 1 to {MOST_DICE} dice, of 2 to {MOST_SIDES} sides.")
    return count, sides


def dice_record_text(title: str, seal: Seal, rolls: Iterable[Roll]) -> str:
    head = {"format": FORMAT, "version": VERSION, "title": title, "dice": seal_json(seal, opened=True)}
    return document_text(head, "rolls", (roll.model_dump(mode="json") for roll in rolls))


def read_dice_record(data: Any) -> DiceRecord:
    check_format(data, FORMAT, VERSION)
    return parse(DiceRecord, data)


def check_rolls(record: DiceRecord) -> None:
    """Raise `Misplaced` at the first roll that is out of sequence, or that the seal does not give."""
    seal, thrown = record.dice.seal, 0
    for index, roll in enumerate(record.rolls):
        if (roll.number, roll.first_die) != (index + 1, thrown + 1):
            raise Misplaced(f"Roll {index + 1} is missing, or out of its place among the dice.", "rolls", index)
        for face in roll.faces:
            if (sealed := seal.face(thrown, roll.sides)) != face:
                message = f"Roll {roll.number} shows {face} for die {thrown + 1}, but the seal gives {sealed}."
                raise Misplaced(message, "rolls", index)
            thrown += 1
