"""Sand."""

from umpire.draw.markup import dots, fill, rounded, stroke
from umpire.draw.terrain.sheet import Sheet

SAND = "#eedfae"
GRAINS = (20, 30), (95, 15), (170, 50), (60, 95), (215, 120), (130, 140), (25, 185), (100, 220), (190, 205)


def beaches(sheet: Sheet) -> str:
    outlines = sheet.outlines("beach")
    if not outlines:
        return ""
    ink = "#8a7a4e" if sheet.on_paper else "#c9b277"
    ridges = stroke("M105 78q25-12 50 0M35 148q20-10 40 0M140 182q16-8 32 0", "#dcc990", 6)
    return (
        sheet.pattern("sand", 240, rounded(ridges, stroke(dots(GRAINS), ink, 10)))
        + fill(outlines, SAND, stroke=SAND, stroke_width=50, stroke_opacity=0.4)
        + fill(outlines, sheet.url("sand"), stroke=ink, stroke_width=9, stroke_dasharray="1 22")
    )
