"""Scenarios saved in the editor, each with any house rules that it was made under."""

from alembic import op
from sqlalchemy import Boolean, Column, DateTime, LargeBinary, String, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "designs",
        Column("id", String(32), primary_key=True),
        Column("owner", String(64), nullable=False, index=True),
        Column("title", Text, nullable=False),
        Column("is_playable", Boolean, nullable=False),
        Column("content", LargeBinary, nullable=False),
        Column("house_id", String(32), nullable=False, index=True),
        Column("house_rules", LargeBinary),
        Column("saved_at", DateTime, nullable=False),
    )
