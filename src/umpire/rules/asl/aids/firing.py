"""Infantry fire."""

from collections.abc import Iterator

from umpire.game.aids import DASH, Panel
from umpire.rules.asl.aids.cells import shifts
from umpire.rules.asl.rules import FINAL_DRS, Rules

MOST_COLUMNS = 11
"""As many as a pocket card has room for."""
HALF, TIMES = "\N{VULGAR FRACTION ONE HALF}", "\N{MULTIPLICATION SIGN}"


def modifiers(rules: Rules) -> Panel:
    cover = {"woods": rules.cover.woods, "wooden building": rules.cover.wooden, "stone building": rules.cover.stone}
    at_a_gunflash = HALF if rules.options.gunflash_halving == "once" else "\N{VULGAR FRACTION ONE QUARTER}"
    factors = {
        "At an adjacent hex": "2",
        "At long range, up to twice normal": HALF,
        f"At a gunflash beyond {rules.night.sight}": at_a_gunflash,
        "Any other concealed target or area fire": HALF,
        "Pinned firer": HALF,
        "Advancing Fire": HALF,
    }
    return Panel(
        "Infantry fire",
        ("B7", "AR2", "AR14"),
        head=("Keep fractions, then round down", "Firepower"),
        rows=tuple((when, f"{TIMES} {factor}") for when, factor in factors.items()),
        modifiers=shifts({"Night Lite": rules.night.hindrance} | cover),
        notes=(
            "Doubles: with no leader directing, one column left, or two if inexperienced. "
            "Never for Finns, or for British elite and first line.",
        ),
        words={"firepower": "B7", "cover": "B7", "cowering": "B7"},
    )


def tables(rules: Rules) -> Iterator[Panel]:
    """One, unless house rules add columns."""
    table = rules.fire_table.columns
    ends = {FINAL_DRS[0]: "\N{LESS-THAN OR EQUAL TO}", FINAL_DRS[-1]: "\N{GREATER-THAN OR EQUAL TO}"}
    for start in range(0, len(table), MOST_COLUMNS):
        columns = sorted(table)[start : start + MOST_COLUMNS]
        yield Panel(
            f"Fire table, from {columns[0]}" if start else "Fire table",
            ("B8",),
            head=("DR", *map(str, columns)),
            rows=tuple(
                (f"{ends.get(dr, '')}{dr}", *(table[column][dr].replace("none", DASH) for column in columns))
                for dr in FINAL_DRS
            ),
            notes=("Firepower is along the top. Left of the first column there is no effect.",) * (not start),
            words={} if start else {"fire table": "B8"},
            wide=True,
            widths=(1,) * (len(columns) + 1),
        )
