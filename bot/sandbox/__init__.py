"""A local emulator of the Bot API, and a web page onto it. It knows nothing of Bidel."""
