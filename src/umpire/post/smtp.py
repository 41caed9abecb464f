"""The host's mail server."""

import smtplib
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import Self
from urllib.parse import unquote, urlsplit

from umpire.core.errors import UmpireError
from umpire.online.typed import mail_address

PORTS = {"smtp": 25, "smtps": 465}
TIMEOUT_SECONDS = 30


@dataclass(frozen=True)
class Relay:
    """`smtps` is TLS from the start. `smtp` takes STARTTLS if it is offered, except on this computer."""

    scheme: str
    host: str
    port: int
    sender: str
    user: str = ""
    password: str = field(default="", repr=False)

    @classmethod
    def at(cls, url: str, sender: str | None) -> Self:
        advice = "Write the mail server like smtp://USER:PASSWORD@HOST:587, or smtps://... for TLS from the start."
        try:
            parts = urlsplit(url)
            port = parts.port or PORTS[parts.scheme]
        except (ValueError, KeyError):
            raise UmpireError(advice) from None
        if parts.scheme not in PORTS or not parts.hostname:
            raise UmpireError(advice)
        if not sender:
            raise UmpireError("Mail needs a sender. Add --mail-from with an address that the mail server allows.")
        login = unquote(parts.username or ""), unquote(parts.password or "")
        return cls(parts.scheme, parts.hostname, port, mail_address(sender), *login)

    @contextmanager
    def connected(self) -> Iterator[smtplib.SMTP]:
        """Raises `OSError`, of which `smtplib`'s errors are kinds."""
        trust, greeting = ssl.create_default_context(), self.sender.partition("@")[2]
        if self.scheme == "smtps":
            smtp: smtplib.SMTP = smtplib.SMTP_SSL(
                self.host, self.port, greeting, timeout=TIMEOUT_SECONDS, context=trust
            )
        else:
            smtp = smtplib.SMTP(self.host, self.port, greeting, timeout=TIMEOUT_SECONDS)
        try:
            self._sign_in(smtp, trust)
            yield smtp
            with suppress(OSError):  # the mail has gone, however the parting goes
                smtp.quit()
        finally:
            smtp.close()

    def _sign_in(self, smtp: smtplib.SMTP, trust: ssl.SSLContext) -> None:
        smtp.ehlo_or_helo_if_needed()
        if self.scheme == "smtp" and not is_loopback(self.host) and (self.user or smtp.has_extn("starttls")):
            smtp.starttls(context=trust)  # it raises if there is none, so a password never goes in the clear
        if self.user:
            smtp.login(self.user, self.password)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
