"""The page that chooses what to print, and the PDF that it leads to."""

from typing import Annotated

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Query, Request, Response

from umpire.aids.order import MILLIMETERS, PAPERS, Order, measure_named, paper_named
from umpire.aids.press import pdf
from umpire.core.errors import TooFast, UmpireError
from umpire.core.house_rules import differences
from umpire.core.names import key
from umpire.core.procedures import switches
from umpire.web.chosen import KEYS, Chosen, RulesChosen
from umpire.web.limits import Allowance, client_of
from umpire.web.room import InRoom
from umpire.web.templating import page

MOST_WAITING = 8
BUSY_SECONDS = 20
LETTER_LANDS = "-us", "-ca", "-mx", "-ph"

router = APIRouter()
press = CapacityLimiter(1)
"""A PDF takes seconds, so they are made one at a time, and never on the threads that games wait for."""
copies = Allowance(20, 600, "The limit is 20 PDFs in 10 minutes from one address.")


@router.get("/print/{ruleset}")
def choose(request: Request, chosen: RulesChosen) -> Response:
    language = request.headers.get("accept-language", "").partition(",")[0].lower()
    return page(
        "print",
        chosen=chosen,
        order=_order(chosen),
        named={name: value for name, value in chosen.asked.items() if name in KEYS},
        papers=PAPERS,
        usual_paper="letter" if language.endswith(LETTER_LANDS) else "a4",
        measures=MILLIMETERS,
        switches=chosen.setup.switches if chosen.setup else switches(chosen.rules),
        house=chosen.rules.house_rules,
        changes=differences(chosen.rulebook, chosen.rules),
    )


@router.get("/print/{ruleset}/aids.pdf")
async def download(
    room: InRoom,
    request: Request,
    chosen: RulesChosen,
    part: Annotated[list[str] | None, Query()] = None,
    paper: str = "a4",
    measure: str = "",
) -> Response:
    """With no `part` it has them all. The form sends an empty one, so that ticking none is not taken for that."""
    parts = [name for name in part or () if name]
    if part and not parts:
        raise UmpireError("Tick at least one part to print.")
    order = _order(chosen, paper, measure)
    if press.statistics().tasks_waiting >= MOST_WAITING:
        raise TooFast("Many others are printing.", BUSY_SECONDS)
    if room.hosting.is_public:
        copies.spend(client_of(request))
    made = await to_thread.run_sync(pdf, order, parts, limiter=press)
    headers = {"Content-Disposition": f'attachment; filename="{_file_name(order.title)}"'}
    return Response(made, media_type="application/pdf", headers=headers)


def _order(chosen: Chosen, paper: str = "a4", measure: str = "") -> Order:
    scenario = chosen.setup.scenario if chosen.setup else None
    return Order(chosen.rulebook, chosen.rules, scenario, paper_named(paper), measure_named(measure))


def _file_name(title: str) -> str:
    words = (key(word).encode("ascii", "ignore").decode() for word in title.split())
    return "-".join([*filter(None, words), "aids.pdf"])
