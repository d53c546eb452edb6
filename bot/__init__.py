"""Bidel, Iranian Hearts, for Telegram."""
