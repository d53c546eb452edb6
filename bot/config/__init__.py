"""The settings, with the addresses and the proxy that they name."""

from bot.config.settings import Settings, SettingsError, load_settings

__all__ = ["Settings", "SettingsError", "load_settings"]
