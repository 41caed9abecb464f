"""Runs of the lab, and their reports."""

from alembic import op
from sqlalchemy import Column, DateTime, Integer, LargeBinary, String, Text

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "runs",
        Column("id", String(32), primary_key=True),
        Column("owner", String(64), nullable=False),
        *(Column(name, Text, nullable=False) for name in ("title", "scenario", "house_id", "status", "words")),
        *(Column(name, Integer, nullable=False) for name in ("done", "games")),
        *(Column(name, DateTime, nullable=False) for name in ("asked_at", "heard_at")),
        Column("files", LargeBinary),
    )
