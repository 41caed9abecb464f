"""The tables. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import Column, DateTime, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("head_json", Text, nullable=False),
    Column("summary_json", Text, nullable=False),
    Column("played_at", DateTime, nullable=False),  # UTC
)

steps = Table(
    "steps",
    metadata,
    Column("game_id", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("step_json", Text, nullable=False),
)
