"""Rivers, lakes, fords and marsh."""

from umpire.draw.markup import fill, group, rounded, stroke
from umpire.draw.terrain.sheet import Sheet

BANK = "#557f92"
SHALLOWS = "#a5c9d3"
DEEP = "#8ab7cb"
RIPPLE = "M{} {}q9-9 18 0t18 0 18 0"
TUFT = "M{} {}m-30 0h60m-30-6v-32m-10 32-12-24m32 24 12-24"


def marshes(sheet: Sheet) -> str:
    outlines = sheet.outlines("marsh")
    if not outlines:
        return ""
    tufts = "".join(TUFT.format(*at) for at in ((55, 60), (205, 95), (105, 185), (250, 250), (40, 285)))
    pools = "M115 35h60M20 115h70m70 28h90M130 232h55M15 212h35M215 180h60M105 280h70"
    reeds = sheet.pattern("reeds", 300, rounded(stroke(pools, DEEP, 11), stroke(tufts, "#51755a", 6)))
    return (
        reeds
        + fill(outlines, "#b6cbad")
        + fill(outlines, sheet.url("reeds"), stroke="#5f8a82", stroke_width=7, stroke_dasharray="34 20")
    )


def waters(sheet: Sheet) -> str:
    """All the banks go down before any water, so that streams and lakes run into each other."""
    pools, streams = sheet.outlines("lake", "river"), sheet.strips("river")
    if not (pools or streams):
        return ""
    waves = "".join(RIPPLE.format(*at) for at in ((15, 30), (130, 95), (45, 165), (150, 215)))
    return sheet.pattern("ripples", 250, rounded(stroke(waves, "#c6dfe7", 5))) + group(
        stroke(pools, "#8fa878", 50, stroke_opacity=0.45),
        *(stroke(data, "#8fa878", breadth + 50, stroke_opacity=0.45) for data, breadth in streams),
        *(stroke(data, BANK, breadth) for data, breadth in streams),
        fill(pools, DEEP, stroke=BANK, stroke_width=9),
        *(stroke(data, SHALLOWS, max(breadth - 16, 8)) for data, breadth in streams),
        *(stroke(data, DEEP, breadth * 0.6) for data, breadth in streams),
        fill(pools, sheet.url("ripples")),
        *(stroke(data, sheet.url("ripples"), breadth * 0.75) for data, breadth in streams),
    )


def fords(sheet: Sheet) -> str:
    if not sheet.features("ford"):
        return ""
    pebbles = rounded(stroke("M14 14h5M48 26h2M24 50h3M56 58h4", "#8b8468", 12))
    gravel = sheet.pattern("gravel", 72, fill("M0 0H72V72H0Z", "#cfdcd0"), pebbles)
    return gravel + group(
        fill(sheet.outlines("ford"), sheet.url("gravel")),
        *(stroke(data, sheet.url("gravel"), breadth) for data, breadth in sheet.strips("ford")),
        opacity=0.8,
    )
