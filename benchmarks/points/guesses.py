"""Rough factors, from a pilot of 480 games.

The trials' forces are raised by them, and the fit is drawn toward them where the games say little.
"""

GUESSES = {
    "armor IV": 72, "armor III": 64, "armor II": 54, "armor I": 30, "armor 0": 7,
    "armor gun": 30, "armor infantry": 17, "armor helicopter": 80,
    "weapon A": 2, "weapon B": 1.55, "weapon C": 1.25, "weapon D": 1.1, "weapon mg": 1.15,
    "anti-tank at-a": 1.15, "anti-tank at-b": 1.25, "anti-tank atgm-old": 1.9, "anti-tank atgm-new": 2.2,
    "fire-control": 1.2, "second-save": 1.15, "extra melee die": 1.2, "green": 0.8, "elite": 1.25,
    "light battery": 65, "medium battery": 100, "heavy battery": 130, "air attack": 16,
    "late when meeting": 0.8, "late when defending": 0.8, "late when delaying": 0.8,
    "attack": 0.66, "river": 0.65, "breakthrough": 0.72,
}  # fmt: skip
MODERN_GUESSES = GUESSES | {"attack": 0.82, "river": 0.85, "breakthrough": 0.78, "tank": 1.1}


def guesses(period: str) -> dict[str, float]:
    return MODERN_GUESSES if period == "modern" else GUESSES
