"""The settings, with the addresses and the proxy that they name."""

from bot.config.settings import Settings, load_settings
from bot.config.variables import SettingsError

__all__ = ["Settings", "SettingsError", "load_settings"]
