"""The charts and procedures, which load no game."""

from pathlib import Path

from umpire.core.procedures import Rulebook
from umpire.rules.asl.procedures.checking import AMBUSH, DANZIG, HEAT, LEADER, PAATC, RECOVERY, SNIPER
from umpire.rules.asl.procedures.firing import FIRE, MORTAR
from umpire.rules.asl.procedures.sighting import SIGHT
from umpire.rules.asl.procedures.specials import ACTIVATION, PRIMOSOLE, RAID
from umpire.rules.asl.rules import Rules

RULEBOOK = Rulebook(
    name="asl",
    title="Break Contact, for ASL",
    credit="Night Lite and its scenarios are from the fanzine Break Contact #1. They need Advanced Squad Leader.",
    folder=Path(__file__).parent,
    model=Rules,
    procedures=(
        FIRE,
        SIGHT,
        DANZIG,
        HEAT,
        LEADER,
        PAATC,
        AMBUSH,
        RECOVERY,
        SNIPER,
        MORTAR,
        RAID,
        ACTIVATION,
        PRIMOSOLE,
    ),
    place=4,
    preface=(
        "You need Advanced Squad Leader: the umpire does not replace its rulebook. It runs what the fanzine adds, "
        "and terrain is your call."
    ),
)
