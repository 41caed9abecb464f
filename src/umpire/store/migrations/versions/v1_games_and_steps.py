"""Games and their steps."""

from alembic import op
from sqlalchemy import Column, DateTime, ForeignKey, Integer, String, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        Column("id", String(32), primary_key=True),
        Column("head_json", Text, nullable=False),
        Column("summary_json", Text, nullable=False),
        Column("played_at", DateTime, nullable=False),
    )
    op.create_table(
        "steps",
        Column("game_id", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("step_json", Text, nullable=False),
    )
