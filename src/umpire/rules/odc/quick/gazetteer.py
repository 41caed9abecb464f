"""Names for the places on a map."""

from itertools import cycle

from umpire.rules.odc.quick.chance import Chance
from umpire.rules.odc.quick.land import Land
from umpire.rules.odc.quick.lore import Region
from umpire.rules.odc.quick.shapes import Patch

NAMED_WOODS = 4
NAMED_HILLS = 4


def place_names(land: Land, region: Region, chance: Chance) -> dict[Patch, str]:
    """Every village and river, and the first few hills and woods that lie well on the table."""
    endings = cycle(chance.shuffled(region.endings))
    villages = [stem + next(endings) for stem in chance.shuffled(region.stems)]
    woods = [wood for wood in land.all("heavy-woods", "light-woods") if wood.curved and _is_inland(land, wood)]
    prized = [prize.patch for prize in land.prizes]
    hills = [hill for hill in land.all("hill") if hill in prized or _is_bare(land, hill)]
    named = (
        (land.all("village"), villages),
        (land.all("river"), chance.shuffled(region.rivers)),
        (hills[:NAMED_HILLS], chance.shuffled(region.hills)),
        (woods[:NAMED_WOODS], chance.shuffled(region.woods)),
    )
    return {patch: name for patches, names in named for patch, name in zip(patches, names, strict=False)}


def _is_inland(land: Land, patch: Patch) -> bool:
    return 4 * sum(map(land.holds, patch.points)) >= 3 * len(patch.points)


def _is_bare(land: Land, hill: Patch) -> bool:
    return _is_inland(land, hill) and land.is_clear(hill, 0, "heavy-woods")
