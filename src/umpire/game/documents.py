"""What records, transcripts and dice records share: a format's name and version, a seal, and a line for each entry."""

import json
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from umpire.core.errors import Misplaced
from umpire.core.seals import Phrase, Seal

TRANSCRIPT = "umpire-transcript"
MOST_PHRASES = 200

Hex = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]


class Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class ClosedSealing(Strict):
    kind: Literal["sealed"]
    commitment: Hex
    phrases: Annotated[tuple[Phrase, ...], Field(max_length=MOST_PHRASES)]


class Sealing(ClosedSealing):
    secret: Hex

    @property
    def seal(self) -> Seal:
        return Seal(self.commitment, self.secret, self.phrases)


def seal_json(seal: Seal, *, opened: bool) -> dict[str, Any]:
    shown = {"kind": "sealed", "commitment": seal.commitment, "phrases": list(seal.phrases)}
    return shown | {"secret": seal.secret} if opened else shown


def document_text(head: Mapping[str, Any], name: str, entries: Iterable[Any]) -> str:
    """JSON with a line for each part of the head, and for each of the entries under `name`."""
    lines = "".join(f"{_compact(part)}: {_compact(value)},\n" for part, value in head.items())
    listed = ",\n".join(map(_compact, entries))
    return f'{{\n{lines}"{name}": [\n{listed}\n]\n}}\n'


def format_of(data: Any) -> object:
    return data.get("format") if isinstance(data, Mapping) else None


def check_format(data: Any, name: str, version: int) -> None:
    if format_of(data) == TRANSCRIPT != name:
        raise Misplaced(
            "This is a transcript, downloaded during play. Once play is over, download the record, and check one "
            "against the other with 'umpire verify RECORD --against TRANSCRIPT'."
        )
    if format_of(data) != name:
        raise Misplaced(f"This is not an {name.replace('-', ' ')}. Download one from a game's page.")
    if isinstance(data.get("version"), int) and data["version"] > version:
        raise Misplaced(f"This record has format version {data['version']}. Upgrade umpire to open it.", "version")
    if data.get("version") != version:
        raise Misplaced(f"'version' should be {version}.", "version")


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
