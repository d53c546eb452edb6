"""SQLite: the schema and its migrations, the codec, and the queries."""

from bot.store.database import Database, StoreError, open_database
from bot.store.sql import Statement

__all__ = ["Database", "Statement", "StoreError", "open_database"]
