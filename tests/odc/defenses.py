"""A sound defense for tests to spoil: Red holds a wood, and Blue comes from a zone in the west."""

from tests.odc.tabletop import box, formations, scenario, unit

WOOD = box("light-woods", 44, 20, 70, 40, name="Long Wood")
WEST = {"name": "West", "area": [[10, 10], [20, 10], [20, 50], [10, 50]]}
MILL = {"name": "Mill", "at": [50, 30], "held-by": "Red"}
RIFLES = [unit("Infantry", 44.5, y) for y in (25, 30, 35)]
GUNS = [unit("Pak 40", 45, 21), unit("Pak 40", 45, 39)]
RESERVE = unit("StuG", 56, 30)
SOUND = [*RIFLES, *GUNS, RESERVE]


def defense(red=SOUND, terrain=(), *, blue=("Sherman", "Sherman", "Infantry"), **more):
    usual = {"zones": [WEST], "objectives": [MILL], "turns": 8}
    usual["blue_has"] = formations({"zone": "West", "facing": 90, "units": list(blue)})
    return scenario([], red, [WOOD, *terrain], **(usual | more))


STRUNG_OUT = [unit("Pak 38", 30, 2), unit("Marder", 31, 47), *(unit("Infantry", 30, y) for y in (14, 40, 43, 56))]
HOPELESS = defense(STRUNG_OUT, [box("hill", 22, 5, 44, 9), box("light-woods", 18, 27, 44, 33)], blue=["Sherman"])
