"""The club: its members, and their matches and tournaments."""

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Integer, String, Text

revision = "5"
down_revision = "4"


def upgrade() -> None:
    _members()
    _contests()


def _members() -> None:
    op.create_table(
        "members",
        Column("key", String(200), primary_key=True),
        Column("name", Text, nullable=False),
        Column("number", String(16), nullable=False, unique=True),
        *(Column(name, Text, nullable=False) for name in ("address", "zone")),
        Column("role", String(16), nullable=False),
        *(Column(name, Boolean, nullable=False) for name in ("confirmed", "wants_mail")),
        Column("password_hash", Text, nullable=False),
    )
    op.create_table(
        "passes",
        Column("hash", String(64), primary_key=True),
        Column("member", String(200), ForeignKey("members.key", ondelete="CASCADE"), nullable=False, index=True),
        Column("purpose", String(16), nullable=False),
        Column("expires_at", DateTime, nullable=False),
    )
    op.create_table(
        "tries",
        Column("id", String(32), primary_key=True),
        Column("hash", String(64), nullable=False, index=True),
        Column("expires_at", DateTime, nullable=False, index=True),
    )


def _contests() -> None:
    op.create_table(
        "contests",
        Column("id", String(32), primary_key=True),
        Column("kind", String(16), nullable=False),
        Column("version", Integer, nullable=False),
        *(Column(name, Text, nullable=False) for name in ("name", "title", "standing")),
        Column("is_over", Boolean, nullable=False),
        Column("state_json", Text, nullable=False),
        Column("added_at", DateTime, nullable=False),
        Column("wake_at", DateTime, index=True),
    )
    op.create_table(
        "contestants",
        Column("member", String(200), primary_key=True),
        Column("contest_id", String(32), ForeignKey("contests.id", ondelete="CASCADE"), primary_key=True, index=True),
    )
    op.create_table(
        "club_rooms",
        Column("party_id", String(32), primary_key=True),
        Column("contest_id", String(32), ForeignKey("contests.id", ondelete="CASCADE"), nullable=False),
        Column("seen", Integer, nullable=False),
    )
