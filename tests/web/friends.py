"""People at an online game, each with a browser's cookies."""

import re
from html import unescape

from tests.web.support import client_of


class Friend:
    def __init__(self, client):
        self.client, self.here = client, None

    @classmethod
    def at(cls, address):
        return cls(client_of(address, follow_redirects=True))

    def organize(self, scenario="odc/first-contact", **form):
        started = self.client.post(f"/new/{scenario}", data={"player-1": "friend"} | form)
        self.here = started.raise_for_status().url.path
        return self

    def join(self, link):
        self.here = self.client.post("/api/join", json={"token": link.partition("#")[2]}).json().get("next")
        return self

    def sit(self, name):
        self.post("sit", name=name, phrase=f"{len(name)} of spades").raise_for_status()
        return self

    def links(self):
        found = re.findall(r'id="link-(\w+)".*? value="(.*?)"', self.client.get(f"{self.here}/players").text)
        return {role: unescape(link) for role, link in found}

    def post(self, form, **fields):
        return self.client.post(f"{self.here}/{form}", data=fields)

    def send(self, route, **body):
        return self.client.post(f"/api{self.here}/{route}", json=body)

    def ask(self, route, **body):
        response = self.send(route, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def order(self, **gesture):
        """What to send to `act` for a gesture."""
        action = self.ask("preview", gesture=gesture)["action"]
        return {"action": action, "prompt": self.ask("position")["prompt_number"]}

    def end_phase(self):
        return self.ask("act", **self.order(offer="end"))


def two_friends(ann, bob, **choices):
    ann.organize(**choices).sit("Ann")
    return ann, bob.join(ann.links()["2"]).sit("Bob")
