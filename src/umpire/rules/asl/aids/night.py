"""The turn, the boards and the night."""

from umpire.core.placeholders import signed
from umpire.game.aids import Panel
from umpire.rules.asl.rules import Rules

PHASES = {
    "Rally": "Reinforcements are due.",
    "Prep Fire": "Fire leaves a gunflash.",
    "Movement": "No road bonus or road rate. First and Bounding Fire leave a gunflash.",
    "Defensive Fire": "Final Fire leaves a gunflash.",
    "Advancing Fire": "Only Opportunity Fire leaves one. Then remove them all, but for melees.",
    "Rout": "A distant enemy is out of sight.",
    "Advance": "A PAATC to close with armor.",
    "Close Combat": "Ambush. A melee has a gunflash.",
}


def sequence() -> Panel:
    return Panel(
        "Sequence of play",
        ("B4", "B5", "AR12"),
        head=("Each side's turn", "Remember, with Night Lite"),
        rows=tuple((f"{n}\N{NO-BREAK SPACE}{phase}", what) for n, (phase, what) in enumerate(PHASES.items(), 1)),
        words={"sequence of play": "B4"},
        prose=(1,),
    )


def hexes() -> Panel:
    return Panel(
        "Hexes and range",
        ("B1", "B2", "B3"),
        rows=(
            ("Names", "Board, column, number: 33P8. An o marks an overlay: 33oS9."),
            ("Columns", "A to Z, then AA to GG. A, C, E … run from 1 to 10, and B, D, F … from 0."),
            ("Range", "The columns across, and 1 more for each two half-hexes up or down beyond that number."),
            ("Direction", "1 to 6, clockwise from the top."),
            ("Seams", "Two half-hexes make one hex."),
        ),
        words={"hex names": "B1", "range": "B2", "direction": "B2"},
        prose=(1,),
    )


def night_lite(rules: Rules) -> Panel:
    night, options = rules.night, rules.options
    lit = "Units are seen as by day." if options.lit_units == "known" else "Units count as concealed."
    return Panel(
        "Night Lite",
        ("N1", "N2", "N3", "N4", "N5"),
        head=("Target", "Seen to", "Effect"),
        rows=(
            ("Any hex", str(night.sight), "Beyond that, an enemy counts as concealed and cannot be acquired."),
            ("Lit hex", str(night.lit), f"Within {night.blaze} of a blaze. {lit}"),
            (
                "Gunflash",
                str(night.gunflash),
                f"\N{LEFT DOUBLE QUOTATION MARK}Always\N{RIGHT DOUBLE QUOTATION MARK} seen. "
                f"Beyond {night.sight}, area fire only, halved {options.gunflash_halving}.",
            ),
        ),
        notes=(
            f"Low visibility: a hindrance of {signed(night.hindrance)} at any range.",
            "Gunflashes: they stay in the hex until Advancing Fire ends. No other standard night rule applies.",
        ),
        words={"sight": "N1", "blaze": "N2", "acquisition": "N3", "gunflash": "N4", "hindrance": "N5"},
        prose=(2,),
    )
