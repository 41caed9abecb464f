"""The tables. A change here needs a migration in `migrations/versions`."""

from datetime import UTC, datetime

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
    false,
)
from sqlalchemy.types import TypeDecorator


class Moment(TypeDecorator[datetime]):
    """Stored in UTC with no zone, which SQLite could not keep."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("head_json", Text, nullable=False),
    Column("summary_json", Text, nullable=False),
    Column("played_at", Moment, nullable=False),
    Column("online", Boolean, nullable=False, server_default=false()),  # then the party of the same id guards it
)

steps = Table(
    "steps",
    metadata,
    Column("game_id", String(32), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("step_json", Text, nullable=False),
)

parties = Table(
    "parties",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("steps", Integer, nullable=False),
    Column("remarks", Integer, nullable=False),
    Column("state_json", Text, nullable=False),
    Column("marks_json", Text, nullable=False),
    Column("standing", Text, nullable=False),
    Column("played_at", Moment, nullable=False),
    Column("wake_at", Moment, index=True),
)

remarks = Table(
    "remarks",
    metadata,
    Column("party_id", String(32), ForeignKey("parties.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("remark_json", Text, nullable=False),
)

keys = Table(
    "keys",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("game_id", String(32), primary_key=True, index=True),
    Column("role", String(16), primary_key=True),
    Column("issue", Integer, primary_key=True, autoincrement=False),
    Column("is_link", Boolean, nullable=False),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("party_id", String(32), nullable=False),  # no cascade, or deleting a game would reset the limits on mail
    Column("letter_json", Text, nullable=False),
    Column("stranger", String(64), index=True),  # a hash of the mailbox, if its owner has not asked for mail
    Column("queued_at", Moment, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("next_try_at", Moment, index=True),
)

uploads = Table(
    "uploads",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("content", LargeBinary, nullable=False),
    Column("added_at", Moment, nullable=False),
)

designs = Table(
    "designs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", String(64), nullable=False, index=True),  # a hash of the browser's token
    Column("title", Text, nullable=False),
    Column("is_playable", Boolean, nullable=False),
    Column("content", LargeBinary, nullable=False),
    Column("house_id", String(32), nullable=False, index=True),
    Column("house_rules", LargeBinary),
    Column("saved_at", Moment, nullable=False),
)

runs = Table(
    "runs",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", String(64), nullable=False),
    Column("title", Text, nullable=False),
    Column("scenario", Text, nullable=False),
    Column("house_id", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("words", Text, nullable=False),
    Column("done", Integer, nullable=False),
    Column("games", Integer, nullable=False),
    Column("asked_at", Moment, nullable=False),
    Column("heard_at", Moment, nullable=False),
    Column("files", LargeBinary),  # a zip
)

members = Table(
    "members",
    metadata,
    Column("key", String(200), primary_key=True),  # what the spellings of the name share
    Column("name", Text, nullable=False),
    Column("number", String(16), nullable=False, unique=True),
    Column("address", Text, nullable=False),
    Column("zone", Text, nullable=False),
    Column("role", String(16), nullable=False),
    Column("confirmed", Boolean, nullable=False),
    Column("wants_mail", Boolean, nullable=False),
    Column("password_hash", Text, nullable=False),
)

passes = Table(
    "passes",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("member", String(200), ForeignKey("members.key", ondelete="CASCADE"), nullable=False, index=True),
    Column("purpose", String(16), nullable=False),
    Column("expires_at", Moment, nullable=False),
)

tries = Table(
    "tries",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("hash", String(64), nullable=False, index=True),  # of what is being limited
    Column("expires_at", Moment, nullable=False, index=True),
)

contests = Table(
    "contests",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("version", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("title", Text, nullable=False),
    Column("standing", Text, nullable=False),
    Column("is_over", Boolean, nullable=False),
    Column("state_json", Text, nullable=False),
    Column("added_at", Moment, nullable=False),
    Column("wake_at", Moment, index=True),
)

contestants = Table(
    "contestants",
    metadata,
    Column("member", String(200), primary_key=True),
    Column("contest_id", String(32), ForeignKey("contests.id", ondelete="CASCADE"), primary_key=True, index=True),
)

club_rooms = Table(
    "club_rooms",
    metadata,
    Column("party_id", String(32), primary_key=True),
    Column("contest_id", String(32), ForeignKey("contests.id", ondelete="CASCADE"), nullable=False),
    Column("seen", Integer, nullable=False),  # the party's version when the club last looked
)
