"""Making the PDF. The layouts get their data as JSON, so nothing that a user wrote is ever read as markup."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterable
from dataclasses import asdict
from pathlib import Path

from umpire.aids import card, cut_outs, pocket, reference, rosters, templates
from umpire.aids.order import Order
from umpire.core.errors import UmpireError

TYPESETTER = Path(__file__).with_name("typesetter.py")
MOST_SECONDS = 90
GATHERERS: dict[str, Callable[[Order], object]] = {
    "reference": reference.reference,
    "pocket": pocket.pocket,
    "card": card.card,
    "rosters": rosters.rosters,
    "counters": cut_outs.counters,
    "markers": cut_outs.markers,
    "templates": templates.templates,
}


def pdf(order: Order, parts: Iterable[str] = ()) -> bytes:
    """The parts named, or else all that there are."""
    job = {
        "title": order.title,
        "rulebook": order.rulebook.title,
        "credit": order.rulebook.credit,
        "paper": order.paper._asdict(),
        "parts": {part: GATHERERS[part](order) for part in order.parts_named(parts)},
    }
    return _typeset(json.dumps(job, default=asdict, ensure_ascii=False).encode(errors="replace"))


def _typeset(job: bytes) -> bytes:
    """In a process of its own, since typst would keep hundreds of megabytes from each job, and cannot be stopped."""
    try:
        done = subprocess.run([sys.executable, "-P", TYPESETTER], input=job, capture_output=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise UmpireError(
            f"This took more than {MOST_SECONDS} seconds to lay out. Print fewer parts at once."
        ) from None
    if done.returncode:
        raise RuntimeError(
            f"The typesetter failed with status {done.returncode}: {done.stderr.decode(errors='replace')}"
        )
    return done.stdout
