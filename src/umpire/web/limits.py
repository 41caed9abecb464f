"""How often one client may ask. Each process counts for itself."""

import math
import time
from collections.abc import Callable
from ipaddress import IPv6Address, ip_address

from starlette.requests import Request

from umpire.core.errors import TooFast

MOST_CLIENTS_REMEMBERED = 20_000


class Allowance:
    """Each client may use `most` at once, and regains them evenly over `seconds`. For one thread only."""

    def __init__(self, most: int, seconds: float, limit: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._most = most
        self._rate = most / seconds
        self._limit = limit
        self._clock = clock
        self._left: dict[str, tuple[float, float]] = {}

    def spend(self, client: str) -> None:
        now = self._clock()
        left, then = self._left.pop(client, (self._most, now))
        left = min(self._most, left + (now - then) * self._rate)
        self._left[client] = left - 1 if left >= 1 else left, now
        if len(self._left) > MOST_CLIENTS_REMEMBERED:
            del self._left[next(iter(self._left))]
        if left < 1:
            raise TooFast(self._limit, math.ceil((1 - left) / self._rate))


class Limits:
    def __init__(self) -> None:
        self.requests = Allowance(1000, 10, "The limit is 1,000 requests in 10 seconds from one address.")
        self.games = Allowance(30, 3600, "The limit is 30 new games and uploads an hour from one address.")
        self.guesses = Allowance(10, 600, "The limit is 10 tries at the password in 10 minutes.")


def client_of(request: Request) -> str:
    """One IPv6 customer has a whole /64."""
    host = request.client.host if request.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or int(address) >> 64) if isinstance(address, IPv6Address) else host
