"""What a counter is, from its name: `6-4-8`, `2-2-7 crew`, `9-1`, `LMG`, `155mm gun`, `Panhard (vehicle)`."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, get_args

from umpire.core.errors import Misplaced
from umpire.core.names import key, quote

Kind = Literal[
    "squad", "half-squad", "crew", "leader", "hero", "gun", "vehicle", "weapon", "dummy", "fortification", "mines",
    "sniper",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)
MULTI_MAN: tuple[Kind, ...] = "squad", "half-squad", "crew"
INFANTRY: tuple[Kind, ...] = *MULTI_MAN, "leader", "hero"

_OTHER_WORDS: dict[Kind, str] = {
    "half-squad": "HS",
    "hero": "heroes",
    "gun": "howitzer cannon",
    "vehicle": "tank tankette car truck halftrack carrier jeep wagon",
    "weapon": "LMG MMG HMG MG DC FT ATR MTR mortar PIAT BAZ PSK radio phone",
    "dummy": "dummies",
    "fortification": "foxhole wire trench trenches pillbox pillboxes roadblock sangar",
    "mines": "factor",
}
_KIND_OF = {key(word): kind for kind in KINDS for word in (kind, *_OTHER_WORDS.get(kind, "").split())}
_FIGURES = re.compile(r"([0-9]{1,2})-([0-9]{1,2})-([0-9]{1,2})\b")
_LEADER = re.compile(r"([5-9]|10)([-+][0-3])\b")
_COUNT = re.compile(r"([0-9]{1,4})(\??) ?(?:[x\N{MULTIPLICATION SIGN}] | )(?!(?:in|inch|mm|pdr)\b)(.+)", re.IGNORECASE)
_MORTAR = re.compile(r"\b2[- ]?(in|inch|\"|\N{RIGHT DOUBLE QUOTATION MARK})\.?[- ]?(mortar|mtr)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Counter:
    """A figure that its name does not give is 0."""

    name: str
    kind: Kind
    firepower: int = 0
    range: int = 0
    morale: int = 0
    leadership: int = 0

    @property
    def is_2_inch_mortar(self) -> bool:
        return bool(_MORTAR.search(self.name))

    @property
    def tag(self) -> str:
        """What fits on a counter."""
        figures = _FIGURES.match(self.name) or _LEADER.match(self.name)
        if figures or self.kind in ("dummy", "sniper"):
            return figures[0] if figures else "?" if self.kind == "dummy" else "SNP"
        return "MTR" if self.is_2_inch_mortar else self.name.split()[0][:5]

    def is_a(self, word: str) -> bool:
        """The word is a kind, or else whole words of its name. So a gun truck is no `gun`."""
        if _singular(word) in map(key, KINDS):
            return _singular(word) == key(self.kind)
        return f" {_plain(word)} " in f" {_plain(self.name)} "


@lru_cache(maxsize=1024)
def counter_named(typed: str) -> Counter:
    """With no word for its kind, a 2-2-8 is a crew, any other with a firepower up to 2 a half-squad."""
    name = tidied(typed)
    stated = _KIND_OF.get(_singular(name.replace("half squad", "half-squad").replace("(", " ").split()[-1]))
    if figures := _FIGURES.match(name):
        firepower, reach, morale = map(int, figures.groups())
        usual: Kind = "crew" if figures[0] == "2-2-8" else "half-squad" if firepower <= 2 else "squad"
        return Counter(name, stated or usual, firepower, reach, morale)
    if leader := _LEADER.match(name):
        return Counter(name, "leader", morale=int(leader[1]), leadership=int(leader[2]))
    if not stated:
        raise Misplaced(
            f"What kind of counter is {quote(typed)}? Give its figures, as in 4-6-7 or 9-1, or end its name with a "
            "word such as (gun), (vehicle), (weapon) or (fortification)."
        )
    return Counter(name, stated, leadership=-(stated == "hero"))


def counted_line(typed: str) -> tuple[int, bool, str]:
    """`2? LMG` is two of them, unconfirmed. The count may also follow, as in `4-5-7 x2`."""
    line = re.sub(r"(.+) [x\N{MULTIPLICATION SIGN}] ?([0-9]{1,4}\??)$", r"\2 \1", tidied(typed), flags=re.IGNORECASE)
    parts = _COUNT.fullmatch(line)
    return (int(parts[1]), bool(parts[2]), parts[3]) if parts else (1, False, line)


def tidied(typed: str) -> str:
    name = re.sub("[\N{HYPHEN}-\N{EM DASH}\N{MINUS SIGN}]", "-", " ".join(typed.split()))
    if not key(name):
        raise Misplaced("Name a counter, such as 4-6-7, 9-1 or LMG.")
    return name


def _singular(word: str) -> str:
    return key(word) if key(word) in _KIND_OF else key(word).removesuffix("s")


def _plain(name: str) -> str:
    """Unlike `key`, this keeps an 8+1 apart from an 8-1."""
    return " ".join(word.removesuffix("s") for word in re.findall(r"[\w+-]+", tidied(name).casefold()))
