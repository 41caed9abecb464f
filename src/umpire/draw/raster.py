"""Pictures as PNG, for mail programs, most of which show no SVG."""

from umpire.draw.pictures import scene_svg
from umpire.game.scenario import Plan
from umpire.game.scene import Scene

_PAGE = b"""
#set page(width: auto, height: auto, margin: 0pt)
#image(bytes(sys.inputs.svg), format: "svg", width: float(sys.inputs.width) * 1pt)
"""


def scene_png(plan: Plan, scene: Scene, longest_side: int) -> bytes:
    import typst  # a large library that only a server with mail needs

    width = longest_side * plan.extent[0] / max(plan.extent)
    picture = typst.compile(
        _PAGE, format="png", ppi=72, sys_inputs={"svg": scene_svg(plan, scene), "width": str(width)}
    )
    return picture if isinstance(picture, bytes) else picture[0]
