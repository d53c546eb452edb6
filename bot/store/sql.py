"""The shapes in which the store's modules hand SQL to each other."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

Statement = tuple[str, Sequence[Any]]
Query = Callable[..., Awaitable[list[Any]]]  # from SQL and its values to rows
