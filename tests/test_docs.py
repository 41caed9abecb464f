"""The examples in the docs run, and give what the docs show."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import umpire
from umpire.core.house_rules import differences
from umpire.core.names import percent

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language, pages=PAGES):
    return [
        code for page in pages for code in re.findall(f"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    ]


@pytest.mark.parametrize("code", blocks("python"), ids=lambda code: code.splitlines()[-1][:40])
def test_a_python_example_runs(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(code, {})


@pytest.mark.parametrize(
    "shown", [run for block in blocks("console") for run in block.split("$ ")[1:]], ids=lambda run: run[:20]
)
def test_a_command_prints_what_is_shown(shown):
    command, output = shown.split("\n", 1)
    assert subprocess.run([sys.executable, "-m", *command.split()], capture_output=True, text=True).stdout == output


def test_the_example_scenario_plays_with_either_set_of_house_rules(tmp_path):
    scenario, _, variants, house_rules = blocks("yaml", [ROOT / "docs/scenarios.md"])
    for text in (scenario + variants, scenario.replace("Turan", "Zrinyi").split("\nrules:")[0] + "\n" + house_rules):
        (tmp_path / "mill.yaml").write_text(text)
        summary = umpire.simulate(tmp_path / "mill.yaml", games=2)
        assert (summary.unfinished, summary.fallbacks) == (0, 0)


@pytest.mark.parametrize("page", ["campaigns", "ancients", "wellington"])
def test_the_example_on_a_page_plays(page, tmp_path):
    (tmp_path / "example.yaml").write_text(*blocks("yaml", [ROOT / f"docs/{page}.md"]))
    summary = umpire.simulate(tmp_path / "example.yaml", games=2)
    assert (summary.unfinished, summary.fallbacks) == (0, 0)


def test_the_ancients_match_ups_are_the_exact_odds():
    rows = re.findall(
        r"^\| (.+) \| (.+) \| (?:`(.+)=(.+)`)? \| (.+%) \| (.+%) \|$", (ROOT / "docs/ancients.md").read_text(), re.M
    )
    assert len(rows) == 10
    for attacker, defender, key, value, *shown in rows:
        odds = umpire.odds("ancients.melee", attacker=attacker, defender=defender, **{key: value} if key else {})
        losers = (sum(p for outcome, p in odds.items() if outcome.startswith(who)) for who in ("defender", "attacker"))
        assert list(map(percent, losers)) == shown


def test_the_example_house_rules_do_what_their_page_says(tmp_path):
    page = [ROOT / "docs/house-rules.md"]
    (tmp_path / "club.yaml").write_text(blocks("yaml", page)[0])
    setup = umpire.load_scenario("odc/first-contact", house_rules=tmp_path / "club.yaml")
    assert differences(setup.ruleset.rulebook, setup.rules) == blocks("text", page)[0].splitlines()
    for command in blocks("sh", page)[0].splitlines():
        subprocess.run([sys.executable, "-m", *shlex.split(command)], cwd=tmp_path, capture_output=True, check=True)


def test_the_example_numbers_from_a_box_are_played(tmp_path):
    (box := tmp_path / "box.yaml").write_text(blocks("yaml", [ROOT / "docs/house-rules.md"])[1])
    shot = umpire.resolve("wellington.fire", firer="Brunswick Guard", target="line", dice=[6], house_rules=box)
    assert shot.outcome == "lose-1"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_headings_find_them(page):
    def anchors(path):
        headings = re.findall("^#+ (.*)", path.read_text("utf-8"), re.M)
        return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]

    links = re.findall(r"\]\(([^)#:]*)#([^)]*)\)", page.read_text("utf-8"))
    assert [link for link in links if link[1] not in anchors(page.parent / (link[0] or page.name))] == []


def test_the_readme_leads_to_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in PAGES[0].read_text("utf-8")] == []
