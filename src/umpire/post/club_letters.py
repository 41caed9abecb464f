"""The club's mail. It is short and plain, since many read English as a second language."""

from umpire.club.members import ClubLetter
from umpire.post.letters import Wording
from umpire.store.members import Members

NOT_YOU = "If you did not ask for this, do nothing."


def word(letter: ClubLetter, members: Members) -> Wording | None:
    """None if it is stale. Mail to an address that is not confirmed has no words of any user's."""
    member = members.named(letter.to)
    if member.address != letter.address or (letter.kind == "verify" and member.confirmed):
        return None
    if letter.kind == "verify":
        return Wording(
            "Confirm your address", "Do you want mail from the wargames club?", "", "Confirm", closing=NOT_YOU
        )
    if letter.kind == "reset":
        opening = f"Here is a link to set a new password for member {member.number}. It works for 2 hours."
        return Wording("A new password", opening, "", "Set a new password", closing=NOT_YOU)
    closing = "To stop these mails, open 'My account' in the club."
    return Wording(letter.subject, letter.text, "", "Open", closing=closing) if member.wants_mail else None


def link(letter: ClubLetter, members: Members, site: str) -> str:
    """A pass follows a `#`, which keeps it out of logs."""
    if letter.kind == "notice":
        return site + letter.path
    return f"{site}club/{letter.kind}#{members.issue(letter.to, letter.kind)}"
