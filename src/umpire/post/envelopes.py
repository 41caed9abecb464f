"""Putting a letter's words, link and picture into a mail."""

from datetime import datetime
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import format_datetime
from html import escape

from umpire.draw.raster import scene_png
from umpire.post.letters import Wording
from umpire.store.outbox import Owed

PICTURE_PIXELS = 1000
BUTTON = "background:#47592b;color:#fff;padding:10px 18px;border-radius:6px;text-decoration:none;display:inline-block"


def envelope(wording: Wording, link: str, owed: Owed, sender: str, now: datetime) -> EmailMessage:
    """A letter has the same Message-ID on every try, so that mail programs show a doubled one once."""
    mail, domain = EmailMessage(), sender.partition("@")[2]
    mail["From"] = Address("Umpire", addr_spec=sender)
    mail["To"] = Address(addr_spec=owed.letter.address)
    mail["Subject"] = _as_text(wording.subject)
    mail["Date"] = format_datetime(now)
    mail["Message-ID"] = f"<{owed.id}@{domain}>"
    mail["Auto-Submitted"] = "auto-generated"
    mail.set_content(_plain(wording, link), cte="quoted-printable")
    name = f"board.{owed.id}@{domain}"
    mail.add_alternative(_html(wording, link, name), subtype="html", cte="quoted-printable")
    if wording.board and (page := mail.get_body(("html",))):
        picture = scene_png(*wording.board, PICTURE_PIXELS)
        page.add_related(picture, "image", "png", cid=f"<{name}>", filename="board.png", disposition="inline")
    return mail


def _as_text(subject: str) -> str:
    """The mail library would decode what looks like an encoded word, and that could hold a line break."""
    return subject.replace("=?", "= ?")


def _plain(wording: Wording, link: str) -> str:
    lines = "\n".join(f"- {line}" for line in wording.lines)
    return "\n\n".join(
        filter(None, [wording.opening, link and f"{wording.invitation}:\n{link}", lines, wording.closing])
    )


def _html(wording: Wording, link: str, picture: str) -> str:
    lines = "".join(f"<li>{escape(line)}</li>" for line in wording.lines)
    parts = (
        f"<p>{escape(wording.opening)}</p>",
        f'<p><a href="{escape(link)}" style="{BUTTON}">{escape(wording.invitation)}</a></p>' if link else "",
        f'<p><img src="cid:{escape(picture)}" alt="The board" style="max-width:100%"></p>' if wording.board else "",
        f"<ul>{lines}</ul>" if lines else "",
        f'<p style="color:#595b4d;font-size:small">{escape(wording.closing)}</p>',
    )
    return f'<!doctype html><body style="font-family:sans-serif;overflow-wrap:anywhere">{"".join(parts)}</body>'
