"""What the briefing's legend explains."""

from dataclasses import replace

from umpire.game.legend import Legend
from umpire.game.scene import Piece
from umpire.rules.wellington.rules import Arm, Formation, UnitType
from umpire.rules.wellington.show.pieces import block_of, plain_leader, plain_piece


def _sample(formation: Formation, arm: Arm = "infantry") -> Piece:
    return plain_piece(UnitType(arm=arm, strength=5, morale=8), formation, 5, 8)


LEGEND = Legend(
    _sample("line"),
    pieces={
        "a line of 5 SP with morale 8; the point shows its front": _sample("line"),
        "four ranks": _sample("four-ranks"),
        "column": _sample("column"),
        "square": _sample("square"),
        "skirmishers": _sample("skirmish"),
        "cavalry in line": _sample("line", "cavalry"),
        "cavalry in column": _sample("column", "cavalry"),
        "guns, deployed": _sample("deployed", "artillery"),
        "guns, limbered": _sample("limbered", "artillery"),
        "a crew away from its guns": _sample("crew", "artillery"),
        "routed": replace(_sample("square"), block=block_of("mob"), marks=("routed",)),
        "a leader, and his rating": replace(plain_leader("", 2), radius=100),
    },
    marks={
        "disordered": "disordered",
        "low ammunition": "low on ammunition",
        "charging": "has announced a charge",
        "reserve": "in reserve",
        "inactive": "its brigade is inactive",
        "strategic": "moving strategically, in open order",
        "hidden": "on a hidden sheet",
        "moved": "has moved",
        "fired": "has fired",
    },
    figures={
        "fire-zone": "fire zone, darker at shorter range",
        "charge-zone": "charge zone",
        "threat": "an announced charge",
        "reach": "where it can go",
        "far-reach": "where a strategic move can go",
        "choice": "where a retreat can end",
        "prize": "an objective, in its holder's color",
        "unknown": "the anchor of a hidden sheet",
        "guns": "guns left by their crew",
    },
)
