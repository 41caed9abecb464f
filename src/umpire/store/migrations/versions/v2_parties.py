"""Online games and dice rooms, their talk, their keys and their mail; and uploaded scenarios."""

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Integer, LargeBinary, String, Text, false

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("games", Column("online", Boolean, nullable=False, server_default=false()))
    op.create_table(
        "parties",
        Column("id", String(32), primary_key=True),
        *(Column(name, Integer, nullable=False) for name in ("version", "steps", "remarks")),
        *(Column(name, Text, nullable=False) for name in ("state_json", "marks_json", "standing")),
        Column("played_at", DateTime, nullable=False),
        Column("wake_at", DateTime, index=True),
    )
    op.create_table(
        "remarks",
        Column("party_id", String(32), ForeignKey("parties.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("remark_json", Text, nullable=False),
    )
    op.create_table(
        "keys",
        Column("hash", String(64), primary_key=True),
        Column("game_id", String(32), primary_key=True, index=True),
        Column("role", String(16), primary_key=True),
        Column("issue", Integer, primary_key=True, autoincrement=False),
        Column("is_link", Boolean, nullable=False),
    )
    op.create_table(
        "outbox",
        Column("id", String(32), primary_key=True),
        Column("party_id", String(32), nullable=False),
        Column("letter_json", Text, nullable=False),
        Column("stranger", String(64), index=True),
        Column("queued_at", DateTime, nullable=False),
        Column("tries", Integer, nullable=False),
        Column("next_try_at", DateTime, index=True),
    )
    op.create_table(
        "uploads",
        Column("id", String(32), primary_key=True),
        Column("content", LargeBinary, nullable=False),
        Column("added_at", DateTime, nullable=False),
    )
