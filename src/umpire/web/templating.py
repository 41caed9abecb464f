"""Filling in the templates. Everything is escaped but the drawings, which `umpire.draw` escapes itself."""

import segno
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from umpire.core.names import counted, percent, unhyphenated
from umpire.core.procedures import rulebooks
from umpire.draw import ground_svg, scene_svg, symbol_svg
from umpire.draw.charts import faces_svg, running_svg
from umpire.draw.hex_plans import key_pictures, plan_svg
from umpire.game.players import HUMAN
from umpire.game.variants import GROUP
from umpire.web.abilities import has_play_aids, has_table_games
from umpire.web.legend import counter_keys, terrain_keys


def page(name: str, status: int = 200, /, **values: object) -> HTMLResponse:
    return HTMLResponse(_templates.get_template(f"{name}.html").render(values), status)


def _credits() -> list[str]:
    return [book.credit for book in rulebooks().values() if book.credit]


def _qr_code(link: str) -> Markup:
    return Markup(segno.make(link, micro=False).svg_inline(light="#fff", omitsize=True, svgclass="qr"))


def _paragraphs(text: str) -> list[str]:
    return [part for part in text.split("\n\n" if "\n\n" in text else "\n") if part.strip()]


def _words(name: str) -> str:
    """`armor-i-save` as `Armor I save`. A word with no vowel is taken for initials."""
    parts = unhyphenated(name).split()
    words = " ".join(word if word != "i" and set(word) & set("aeiouy") else word.upper() for word in parts)
    return words[:1].upper() + words[1:]


_templates = Environment(
    loader=PackageLoader("umpire.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters |= {
    "counted": counted,
    "percent": percent,
    "paragraphs": _paragraphs,
    "unhyphenated": unhyphenated,
    "words": _words,
}
_templates.globals |= {
    "HUMAN": HUMAN,
    "VARIANTS": GROUP,
    "credits": _credits,
    "has_play_aids": has_play_aids,
    "has_table_games": has_table_games,
    "rulebooks": rulebooks,
    "ground": lambda plan: Markup(ground_svg(plan)),
    "picture": lambda plan, scene: Markup(scene_svg(plan, scene)),
    "plan_picture": lambda plan: Markup(plan_svg(plan)),
    "plan_key": lambda plan: [(meaning, Markup(picture)) for meaning, picture in key_pictures(plan)],
    "side_key": lambda side: Markup(symbol_svg(side)),
    "faces_chart": lambda *parts: Markup(faces_svg(*parts)),
    "running_chart": lambda *parts: Markup(running_svg(*parts)),
    "qr_code": _qr_code,
    "terrain_keys": terrain_keys,
    "counter_keys": counter_keys,
}
