"""Checking what players type."""

import re
import unicodedata

from umpire.core.errors import UmpireError
from umpire.core.names import quote

LONGEST_NAME = 40
LONGEST_TITLE = 80
LONGEST_PURPOSE = 200
LONGEST_CHAT = 1000
LONGEST_ADDRESS = 254

_REORDERING = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_WORD = r"[A-Za-z0-9!#$&'*+/=^_`{|}~-]+"
_LABEL = r"[A-Za-z0-9](?:[A-Za-z0-9-]*[A-Za-z0-9])?"
_ADDRESS = re.compile(rf"{_WORD}(?:\.{_WORD})*@{_LABEL}(?:\.{_LABEL})*")


def one_line(typed: str, what: str, longest: int) -> str:
    """The text with its spaces tidied, and without the characters that could disguise it or break a header."""
    kept = (ch for ch in " ".join(typed.split()) if unicodedata.category(ch) not in ("Cc", "Cs"))
    text = unicodedata.normalize("NFC", "".join(ch for ch in kept if ch not in _REORDERING)).strip()
    if all(unicodedata.category(ch)[0] in "CZ" for ch in text):
        raise UmpireError(f"{what} is empty.")
    if len(text) > longest:
        raise UmpireError(f"{what} has {len(text):,} characters, and the limit is {longest:,}.")
    return text


def mail_address(typed: str) -> str:
    """One plain address, from `ann@example.org` or `Ann <ann@example.org>`."""
    text = typed.strip()
    if text.endswith(">") and text.count("<") == text.count("@") == 1:
        text = text.partition("<")[2][:-1]
    if len(text) > LONGEST_ADDRESS or not _ADDRESS.fullmatch(text):
        raise UmpireError(f"{quote(typed)} is not one email address. Write it like ann@example.org, in plain letters.")
    return text


def mailbox_of(address: str) -> str:
    """What the spellings of one mailbox have in common."""
    local, _, domain = address.lower().partition("@")
    return f"{local.partition('+')[0].replace('.', '')}@{domain}"
