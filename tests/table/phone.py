"""A phone with no scripts: it reads a page, and taps what it finds there by its label."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

CLUB_NIGHT = """
German
Panzers: Panther, 2 Pz IVH
Grenadiers: SdKfz 251/1 carrying Infantry, 2 Infantry, Light AA
Howitzers: medium battery

Soviet
Tanks: 3 T-34
Rifles: 3 Infantry, Light AA
Reserve (turn 2, roll 5): IS-2
Sturmoviks: ground attack (turn 1)
"""


@dataclass
class Control:
    tag: str
    attributes: dict
    words: list = field(default_factory=list)

    @property
    def label(self):
        return " ".join(" ".join(self.words).split())

    @property
    def tap(self):
        return self.attributes.get("value")


class Page(HTMLParser):
    """`parts` has the text of each element that has an id."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.controls, self.fields, self.parts, self.form, self.main = [], [], {}, {}, {}, {}
        self._open = []
        self.feed(html.partition("</main>")[0])

    def handle_starttag(self, tag, attrs):
        self.elements.append(control := Control(tag, dict(attrs)))
        if tag == "input" and "name" in control.attributes:
            self.fields[control.attributes["name"]] = control.tap or ""
        if tag in ("form", "main"):
            setattr(self, tag, control.attributes)
        if "data-slip" in control.attributes or (tag in ("button", "option") and control.tap):
            self.controls.append(control)
        if "id" in control.attributes:
            self.parts[control.attributes["id"]] = control
        if tag not in ("input", "img", "link", "meta", "br"):
            self._open.append(control)

    def handle_endtag(self, tag):
        if self._open and self._open[-1].tag == tag:
            self._open.pop()

    def handle_data(self, data):
        for control in self._open:
            control.words.append(data)


class Phone:
    def __init__(self, client, address):
        self.client = client
        self.open(address)

    def __getitem__(self, part):
        return self.page.parts[part].label if part in self.page.parts else ""

    @property
    def address(self):
        return self.page.main["data-address"]

    def open(self, address):
        return self._read(self.client.get(address))

    def find(self, label):
        """The first control whose label starts with these words."""
        found = (control for control in self.page.controls if f"{control.label} ".startswith(f"{label} "))
        return next(found, None)

    def tap(self, *labels, **typed):
        for label in labels:
            assert self.find(label), f"{label} is not among {[control.label for control in self.page.controls]}"
            self.press(self.find(label), **typed)
        return self

    def press(self, control, **typed):
        return self.open(control.attributes["href"]) if control.tag == "a" else self.send(control.tap, **typed)

    def roll(self, *faces):
        for face in faces:
            assert self["wanted"], "no die is asked for"
            self.send(f"die {face}")
        return self

    def total(self, *totals):
        """Each is a handful's hits, or its sum."""
        for total in totals:
            assert self["totals"], "no handful is asked for"
            self.send(f"die t{total}")
        return self

    def send(self, tap, **typed):
        path, fields = self.page.form["action"], self.page.fields | typed | {"tap": tap}
        is_post = self.page.form.get("method") == "post"
        return self._read(self.client.post(path, data=fields) if is_post else self.client.get(path, params=fields))

    def _read(self, response):
        assert response.status_code == 200, response.text
        self.html, self.page = response.text, Page(response.text)
        return self


def from_a_roster(client, roster=CLUB_NIGHT, turns="3", ruleset="odc", **options):
    query = {f"option-{name.replace('_', '-')}": value for name, value in options.items()}
    response = client.post(f"/rosters/{ruleset}", params=query, data={"roster": roster, "turns": turns})
    assert response.status_code == 200, response.text
    return Phone(client, response.url.path)


def from_a_scenario(client, scenario, **options):
    fields = {f"option-{name.replace('_', '-')}": value for name, value in options.items()}
    response = client.post(f"/new/{scenario}", data={"where": "table", **fields})
    assert response.status_code == 200, response.text
    return Phone(client, response.url.path)
