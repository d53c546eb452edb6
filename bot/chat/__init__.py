"""Handlers, delivery and pacing: the only room that knows Telegram."""
