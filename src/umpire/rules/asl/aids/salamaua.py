"""The special rules of BC28."""

from umpire.core.forms import in_words
from umpire.core.placeholders import signed
from umpire.game.aids import DASH, Panel
from umpire.rules.asl.aids.cells import bands
from umpire.rules.asl.checks import FACES
from umpire.rules.asl.raids import NOTHING
from umpire.rules.asl.rules import Rules


def panels(rules: Rules) -> tuple[Panel, ...]:
    return _raid(rules), _activation(rules), _pilot()


def _raid(rules: Rules) -> Panel:
    return Panel(
        "BC28: raid",
        ("S3", "AR6", "AR7"),
        rows=tuple((f"dr {rolls}", in_words(result)) for rolls, result in bands(rules.raid.results)),
        notes=(
            "In place of Prep or Defensive Fire, by a good-order, unpinned multi-man unit at an adjacent building, "
            f"each once a phase. Add one leader or hero, and {signed(rules.raid.cx)} if CX. Flames are pinned. "
            f"Rubble {rules.options.rubble} those inside.",
        ),
        words={"raid": "S3", "rubble": "AR6"},
        prose=(1,),
    )


def _activation(rules: Rules) -> Panel:
    def cells(row: tuple[str, ...]) -> list[str]:
        return [DASH if cell == NOTHING else cell for cell in row]

    first, second = [*cells(rules.activation.first), "roll again"], cells(rules.activation.second)
    return Panel(
        "BC28: activation",
        ("S4", "AR5"),
        head=("dr", "First roll", "Second roll"),
        rows=tuple(zip(map(str, FACES), first, second, strict=True)),
        notes=(
            "Raid or fire (not a DC) at a Japanese building: roll before its effect. They appear pinned, unconcealed.",
            "Entering an empty one: hand-to-hand melee, and stop.",
        ),
        words={"activation": "S4"},
        widths=(1, 4, 5),
    )


def _pilot() -> Panel:
    return Panel(
        "BC28: the pilot",
        ("S5", "AR9"),
        rows=(
            ("When", "On turn 5, or sooner on a dr up to the turn number."),
            ("Where", "Direction and distance from the sniper, a die each. Not off map, ocean, blaze or enemy-held."),
            ("Then", "South at double time, around enemies. No banzai."),
        ),
        words={"pilot": "S5"},
        prose=(1,),
    )
