"""`umpire scenarios`."""

from dataclasses import asdict

import umpire
from umpire.cli.arguments import AsJson, columns, print_json


def scenarios(as_json: AsJson = False) -> None:
    """List the bundled scenarios."""
    listings = umpire.scenarios()
    if as_json:
        print_json([asdict(listing) for listing in listings])
    else:
        print(columns([(each.id, each.title, "" if each.playable else "at a real table") for each in listings]))
