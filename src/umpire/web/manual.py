"""The manual: a ruleset's rules as one page, or those of them that a search finds."""

from fastapi import APIRouter, Response

from umpire.core.house_rules import differences
from umpire.core.manual import read_manual
from umpire.core.placeholders import signed
from umpire.web.chosen import RulesChosen
from umpire.web.manual_entries import Edition
from umpire.web.manual_search import Search
from umpire.web.templating import page

LONGEST_QUERY = 100

router = APIRouter()


@router.get("/manual/{ruleset}")
def manual_page(chosen: RulesChosen, q: str = "") -> Response:
    manual = read_manual(chosen.rulebook.folder)
    edition, search = Edition(manual, chosen.rulebook, chosen.rules), Search(q[:LONGEST_QUERY])
    return page(
        "manual",
        chosen=chosen,
        manual=manual,
        edition=edition,
        changes=differences(chosen.rulebook, chosen.rules),
        search=search,
        found=search.among(edition.entries.values()),
        signed=signed,
    )
