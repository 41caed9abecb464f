"""How a server is run: where it listens, where others find it, and who may start games."""

import socket
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlsplit

from umpire.core.errors import UmpireError
from umpire.core.names import quote
from umpire.post.smtp import Relay, is_loopback

ANY_OTHER_NETWORK = ("192.0.2.1", 9)


@dataclass(frozen=True)
class Hosting:
    """`site` is the address that links lead to, ending in a slash. With none, it is whatever a browser asked for."""

    host: str = "127.0.0.1"
    site: str = ""
    password: str = field(default="", repr=False)
    relay: Relay | None = None

    @property
    def site_name(self) -> str:
        return urlsplit(self.site).hostname or self.host

    @property
    def is_public(self) -> bool:
        """Can other computers reach it?"""
        return not (is_loopback(self.host) and is_loopback(self.site_name))


def is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def is_wildcard(host: str) -> bool:
    return is_address(host) and ip_address(host).is_unspecified


def site_at(url: str) -> str:
    """A typed address, as a `site`."""
    advice = UmpireError(f"Write the address like https://umpire.example.org, with no path, not {quote(url)}.")
    try:
        parts = urlsplit(url.strip())
        is_plain = parts.port != 0 and not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
    except ValueError:
        raise advice from None
    if parts.scheme not in ("http", "https") or not parts.hostname or not is_plain or " " in parts.netloc:
        raise advice
    return f"{parts.scheme}://{parts.netloc.lower()}/"


def http_site(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def own_address() -> str:
    """This computer's address on its usual network. Choosing a route sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(ANY_OTHER_NETWORK)
        except OSError:
            return f"{socket.gethostname().lower().partition('.')[0]}.local"
        return str(probe.getsockname()[0])
