"""The shape of the numbers in `data/`, and the switches of a game."""

from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from umpire.core.models import Model
from umpire.core.names import key, spelled
from umpire.core.procedures import BaseRules, Chart

DIE = 6
FINAL_DRS = range(16)

Shift = Annotated[int, Field(ge=-10, le=10)]
Hexes = Annotated[int, Field(ge=0, le=99)]
Face = Annotated[int, Field(ge=1, le=DIE)]
Total = Annotated[int, Field(ge=2, le=2 * DIE)]
Few = Annotated[int, Field(ge=0, le=99)]

Nationality = Literal[
    "american", "british", "finnish", "french", "german", "italian", "japanese", "russian", "partisan",
    "allied-minor", "axis-minor",
]  # fmt: skip
"""Those that the base game has rules for."""
Nation = Literal["czech", Nationality]
Cell = Literal[
    "7KIA", "6KIA", "5KIA", "4KIA", "3KIA", "2KIA", "1KIA", "K/4", "K/3", "K/2", "K/1", "4MC", "3MC", "2MC", "1MC",
    "NMC", "PTC", "none",
]  # fmt: skip
Leader = Literal["8-1", "8-0", "7-0", "6+1", "none"]
RaidResult = Literal["rubble-and-flame", "rubble", "flame", "no-effect", "attackers-break"]
Garrison = Literal[
    "nothing", "1-2-6", "1-3-7", "2-3-7", "2-3-8", "3-3-6", "3-4-7", "4-4-7", "2-2-8 MMG", "2-2-8 HMG leader"
]
Round = Literal["he", "smoke"]
MortarRule = Literal["standard", "variant"]
MORTAR_RULES: tuple[MortarRule, ...] = get_args(MortarRule)


OTHER_NAMES = {"australian": "british", "anzac": "british", "vichy": "french", "soviet": "russian"}


def with_nation_respelled(typed: Any) -> Any:
    """AR15, and plurals such as `Germans`."""
    if not isinstance(typed, dict) or not (name := spelled("nation", map(str, typed))):
        return typed
    word = key(str(typed[name])).removesuffix("s")
    return typed | {name: OTHER_NAMES.get(word) or spelled(word, get_args(Nation)) or typed[name]}


def _exactly(count: int) -> Any:
    return Field(min_length=count, max_length=count)


class Night(Chart):
    """A `blaze` lights the hexes so far around it, which are seen from as far as `lit`."""

    rising = (("sight", "gunflash"), ("sight", "lit"))

    sight: Hexes
    blaze: Annotated[int, Field(ge=0, le=6)]
    lit: Hexes
    gunflash: Hexes
    hindrance: Shift
    recovery: Shift


class Cover(Chart):
    woods: Shift
    wooden: Shift
    stone: Shift


class FireTable(Chart):
    columns: Annotated[
        dict[Annotated[int, Field(ge=1, le=99)], Annotated[tuple[Cell, ...], _exactly(len(FINAL_DRS))]],
        Field(min_length=1, max_length=40),
    ]


class HeatOfBattle(Chart):
    rising = (
        ("hardening_from", "berserk_from"),
        ("berserk_from", "minors_surrender_from"),
        ("hero_up_to", "berserk_from"),
    )

    hero_up_to: Total
    hardening_from: Total
    berserk_from: Total
    surrender_from: Total
    minors_surrender_from: Total
    elite: Shift
    broken: Shift
    inexperienced: Shift
    nations: dict[Nationality, Shift]


class LeaderCreation(Chart):
    leaders: Annotated[tuple[Leader, ...], _exactly(DIE + 1)]
    high_morale: Shift
    high_from: Total
    low_morale: Shift
    low_up_to: Total
    against_armor: Shift
    broken: Shift
    nations: dict[Nationality, Shift]


class Danzig(Chart):
    czech_heat: Shift
    german_heat: Shift
    czech_air: Few
    german_air: Few


class Ambush(Chart):
    margin: Face
    stealthy: Shift
    concealed: Shift
    lax: Shift
    cx: Shift
    broken: Shift
    pinned: Shift


class Recovery(Chart):
    up_to: Face
    cx: Shift


class Sniper(Chart):
    up_to: Annotated[int, Field(ge=1, le=2)]


class Casualties(Chart):
    squad: Few
    crew: Few
    half_squad: Few
    leader: Few
    gun: Few


class Rounds(Model):
    he: Total | None = None
    smoke: Total | None = None


class Mortar(Chart):
    standard: Rounds
    variant: Rounds
    elite: Shift


class Primosole(Chart):
    full: Few
    depleted: Few
    cost: Few
    most_a_date: Few
    most_a_campaign: Few


class Raid(Chart):
    results: Annotated[tuple[RaidResult, ...], _exactly(DIE)]
    cx: Shift


class Activation(Chart):
    first: Annotated[tuple[Garrison, ...], _exactly(DIE - 1)]
    second: Annotated[tuple[Garrison, ...], _exactly(DIE)]


class Options(Model):
    mortar: MortarRule = Field(
        "standard", title="Variants of the fanzine", description="The 2-inch mortar's ammunition (S1)."
    )
    lit_units: Literal["known", "concealed"] = Field(
        "known", title="Rulings", description="A lit unit beyond sight is seen as by day, or counts as concealed (AR1)."
    )
    gunflash_halving: Literal["once", "twice"] = Field(
        "once", title="Rulings", description="How often fire at a distant gunflash is halved (AR2)."
    )
    rubble: Literal["kills", "spares"] = Field(
        "kills", title="Rulings", description="What a raid's rubble does to the units in the building (AR6)."
    )


class Rules(BaseRules):
    options: Options = Options()
    night: Night
    cover: Cover
    fire_table: FireTable
    heat_of_battle: HeatOfBattle
    leader_creation: LeaderCreation
    danzig: Danzig
    ambush: Ambush
    recovery: Recovery
    sniper: Sniper
    casualties: Casualties
    mortar: Mortar
    primosole: Primosole
    raid: Raid
    activation: Activation
