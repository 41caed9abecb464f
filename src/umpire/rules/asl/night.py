"""N1-N4: what can be seen under Night Lite. Whether terrain blocks a line is the players' call."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from umpire.core.names import counted
from umpire.rules.asl.boards import Hex, Layout
from umpire.rules.asl.rules import Rules

Sight = Literal["near", "lit", "gunflash", "unseen"]
RULE_OF: dict[Sight, str] = {"near": "N1", "lit": "N2", "gunflash": "N4", "unseen": "N3"}


@dataclass(frozen=True, slots=True)
class View:
    """A hex at some range, which may be `lit` by a blaze or have a `gunflash`."""

    range: int
    lit: bool = False
    gunflash: bool = False


def sight(view: View, rules: Rules) -> Sight:
    if view.range <= rules.night.sight:
        return "near"
    if view.lit and view.range <= rules.night.lit:
        return "lit"
    return "gunflash" if view.gunflash and view.range <= rules.night.gunflash else "unseen"


def lit_by(blazes: Iterable[Hex], layout: Layout, rules: Rules) -> frozenset[Hex]:
    return frozenset(at for blaze in blazes for at in layout.within(blaze, rules.night.blaze))


def explained(view: View, rules: Rules) -> str:
    night = rules.night
    match sight(view, rules):
        case "near":
            return f"Within {counted(night.sight, 'hex', 'hexes')}, so it is seen unless terrain blocks the line."
        case "lit":
            known = "seen as by day" if rules.options.lit_units == "known" else "seen, and count as concealed"
            return f"Lit by a blaze within {night.lit}: units there are {known}, unless terrain blocks the line."
        case "gunflash":
            return (
                f'Its gunflash is "always" in sight within {night.gunflash}: you decide whether terrain blocks it. '
                "Area fire only, and no acquisition."
            )
    return f"Out of sight, and any enemy there counts as concealed: {_why_unseen(view, rules)}."


def _why_unseen(view: View, rules: Rules) -> str:
    limits = (
        (True, f"sight reaches {rules.night.sight}"),
        (view.gunflash, f"a gunflash shows to {rules.night.gunflash}"),
        (view.lit, f"a lit hex to {rules.night.lit}"),
    )
    return ", ".join(words for applies, words in limits if applies)
