"""A study as one HTML file, which has no script and needs no other file."""

from base64 import b64encode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from umpire.core.names import counted, percent
from umpire.draw import symbol_svg
from umpire.game.scenario_files import scenario_yaml
from umpire.lab.rates import EVEN, rate
from umpire.lab.report import maps, tables, verdicts
from umpire.lab.studies import Study

POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"
LARGEST_RECORD_ENCLOSED = 1_000_000


def report_html(study: Study) -> str:
    setup, findings = study.question.setup, study.findings
    return _templates.get_template("report.html").render(
        study=study,
        findings=findings,
        scenario=setup.scenario,
        sides=setup.scenario.seats,
        rulebook=setup.ruleset.rulebook,
        options=[switch for switch in setup.switches if switch.is_changed],
        house=setup.rules.house_rules,
        headline=verdicts.headline(findings.balance, setup.scenario.seats),
        levels=tables.levels(findings, setup.scenario),
        leads=tables.leads(findings),
        lengths=tables.lengths(findings, setup.scenario),
        units=tables.units(findings, setup.scenario),
        absent=tables.absent(findings, setup.scenario),
        objectives=tables.objectives(findings, setup.scenario),
        people=tables.people(study.question.people, setup.scenario.seats),
        grounds=maps.grounds(setup.scenario),
        heat=maps.heat(findings.course, setup.scenario),
        reels=maps.Reels(setup.scenario),
    )


def _enclosed(text: str, kind: str) -> Markup:
    return Markup(f"data:{kind};base64,{b64encode(text.encode()).decode()}")


_templates = Environment(
    loader=PackageLoader(__name__), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
_templates.filters |= {"counted": counted, "percent": percent, "enclosed": _enclosed, "yaml": scenario_yaml}
_templates.globals |= {
    "EVEN": EVEN,
    "POLICY": POLICY,
    "LARGEST_RECORD_ENCLOSED": LARGEST_RECORD_ENCLOSED,
    "rate": rate,
    "side_key": lambda side: Markup(symbol_svg(side)),
    "shift_in_words": verdicts.shift_in_words,
}
