import re
from html import unescape

import pytest

from tests.web.support import HOSTILE, ROOT, against
from umpire.core.procedures import rulebooks, switches
from umpire.rules.odc.rulebook import RULEBOOK

MANUAL = RULEBOOK.manual
NUMBER = r"\bO[RH]?\d+\b"
LAST = {"O": 25, "OR": 21, "OH": 12}


def rules_on(page):
    """By number, each rule's markup."""
    return dict(re.findall(r'<article id="(.*?)"(.*?)</article>', page.text, re.DOTALL))


def words(markup):
    return " ".join(unescape(re.sub(r"<.*?>", "", markup)).split())


def test_every_rule_of_the_book_and_every_number_cited_has_an_entry(client):
    numbers = {f"{letters}{n}" for letters, last in LAST.items() for n in range(1, last + 1)}
    sources = [path for path in (ROOT / "src").rglob("*") if path.suffix in (".py", ".yaml", ".html", ".js")]
    cited = {number for path in sources for number in re.findall(NUMBER, path.read_text("utf-8"))}
    page = client.get("/manual/odc")
    assert numbers | cited | {"Set-up", "Victory"} == set(rules_on(page))
    assert set(re.findall(r'href="#(.*?)"', page.text)) <= set(re.findall(r' id="(.*?)"', page.text))


def test_every_option_belongs_to_a_rule():
    choices = {switch.name: set(switch.choices) for switch in switches(RULEBOOK.printed)}
    explained = {name: set(meanings) for rule in MANUAL.rules.values() for name, meanings in rule.options.items()}
    assert explained.keys() == choices.keys()
    assert [name for name in choices if not explained[name] <= choices[name]] == []


def test_no_rule_spells_out_a_number_that_house_rules_can_change():
    texts = " ".join(f"{rule.text} {rule.rulings} {rule.options}" for rule in MANUAL.rules.values())
    literal = re.findall(r"\d+", re.sub(rf"{{[\w-]+[.:][^{{}}]*}}|{NUMBER}|\d+mm|ww2|OR10", "", texts))
    assert set(literal) == {"0", "1", "10", "7", "8"}  # armor 0, a die's ends, and the print's doubtful 7


def test_kinds_are_told_apart_in_words_and_numbers_are_links(client):
    rules = rules_on(client.get("/manual/odc"))
    for number, kind in {"O7": "Printed", "OR4": "Our ruling", "OH9": "Our house rule"}.items():
        assert kind in rules[number].partition("</header>")[0]
    assert '<a href="#OH4">OH4</a>' in rules["O7"]
    assert "7 / 10" in rules["O7"]


def test_options_show_as_the_game_has_them(client, store):
    game = store.add(against("human"))
    assert "light in this game. They cannot fire" in words(rules_on(client.get(f"/manual/odc?game={game}"))["OR8"])
    for value in ("off", "on"):
        morale = rules_on(client.get(f"/manual/odc?option-morale={value}"))["O22"]
        assert (f"Morale: {value} in this game" in morale, "<table" in morale) == (True, value == "on")


def test_house_rules_replace_the_printed_numbers_and_are_listed_apart(client):
    club = {"file": ("club.yaml", (ROOT / "tests/samples/house-rules-1.yaml").read_bytes())}
    query = client.post("/house-rules", data={"scenario": "odc/first-contact"}, files=club).url.query.decode()
    page = client.get(f"/manual/odc?{query}")
    rules = rules_on(page)
    assert "saves on 6+ (IV), 8+ (III)" in words(rules["O8"])
    assert "7+" not in words(rules["O8"])
    assert re.findall('<strong class="yours">(.*?)<', rules["O8"] + rules["O5"]) == ["6", "6+", "7.5"]
    assert ("Changed in this game" in rules["O8"], "Changed in this game" in rules["O9"]) == (True, False)
    assert "Saves, needs, IV: 6 (printed 7)" in page.text
    assert "<mark>Zrínyi</mark>" in client.get(f"/manual/odc?{query}&q=zrinyi").text
    assert f'href="/manual/odc?{query}#OH6"' in client.get(f"/manual/odc?{query}&q=saves").text


def test_the_short_texts_have_the_games_numbers_and_options():
    changes = {"movement": {"mounting": 0.25, "fortification": 0.3}, "artillery": {"contact": 4}}
    texts = MANUAL.texts(RULEBOOK.rules({"spotting": "contact"}, changes))
    assert texts["O6"].startswith("It takes a quarter of a move to mount or to dismount, and 30% of a move")
    assert "if it rolls 4+" in texts["O13"]


@pytest.mark.parametrize(
    ("query", "first", "hit"),
    [
        ("o1", "O1", "O1"),
        ("OR 4", "OR4", "OR4"),
        ("Line of sight", "OH4", "sight"),
        ("overwatch", "O19", "overwatch"),
        ("suppr", "O20", "Suppression"),
        ("how do I cross rivers?", "OH3", "crossed"),
        ("bazookas", "OR9", "Bazooka"),
    ],
)
def test_a_search_puts_the_likeliest_rule_first_and_marks_its_hits(client, query, first, hit):
    found = rules_on(client.get("/manual/odc", params={"q": query}))
    assert (next(iter(found)), len(found) < 12) == (first, True)
    assert f"<mark>{hit}</mark>" in found[first]


@pytest.mark.parametrize("query", ["zeppelin", "(((", "O99"])
def test_a_search_may_find_nothing(client, query):
    page = client.get("/manual/odc", params={"q": query})
    assert (rules_on(page), "No rule has" in page.text) == ({}, True)


def test_a_query_stays_text(client):
    assert HOSTILE not in client.get("/manual/odc", params={"q": HOSTILE}).text


def test_a_rulebook_with_only_texts_has_a_manual_too(client, duel, monkeypatch):
    monkeypatch.setitem(rulebooks(), "duel", duel.rulebook)
    assert "spend a parry" in rules_on(client.get("/manual/duel"))["D2"]
    assert client.get("/manual/chess").status_code == 404
