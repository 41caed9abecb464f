"""What, besides the forces, tilts a battle. Each trait's factor multiplies the strength of the first side."""

from umpire.rules.odc.quick.fights import Size
from umpire.rules.odc.quick.land import Land
from umpire.rules.odc.quick.points import Traits


def tilt(land: Land, size: Size) -> Traits:
    kind = land.fight.name
    hills = sum(prize.patch.kind == "hill" for prize in land.prizes)
    return kind, f"{size.name} {kind}", *(f"hill objective in {kind}",) * hills
