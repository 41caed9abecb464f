"""Rough factors. The trials' forces are raised by them, and the fit is drawn toward them where games say little."""

GUESSES = {
    "armor IV": 70, "armor III": 58, "armor II": 50, "armor I": 28, "armor 0": 6,
    "armor gun": 24, "armor infantry": 24, "armor helicopter": 55,
    "weapon A": 2, "weapon B": 1.6, "weapon C": 1.25,
    "anti-tank at-a": 1.1, "anti-tank at-b": 1.2, "anti-tank atgm-old": 1.7, "anti-tank atgm-new": 2.2,
    "fire-control": 1.2, "second-save": 1.15, "extra melee die": 1.2, "green": 0.85, "elite": 1.2,
    "light battery": 45, "medium battery": 60, "heavy battery": 80, "air attack": 18,
    "late when meeting": 0.8, "late when defending": 0.8, "late when delaying": 0.8,
    "attack": 0.75, "river": 0.75, "breakthrough": 0.85,
}  # fmt: skip
MODERN_GUESSES = GUESSES | {"attack": 0.85, "river": 0.85, "breakthrough": 0.9}


def guesses(period: str) -> dict[str, float]:
    return MODERN_GUESSES if period == "modern" else GUESSES
