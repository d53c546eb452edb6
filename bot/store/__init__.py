"""SQLite: the schema and its migrations, the codec, and the queries."""

from bot.store.database import Database, Statement, StoreError, open_database

__all__ = ["Database", "Statement", "StoreError", "open_database"]
