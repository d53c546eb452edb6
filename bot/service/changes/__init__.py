"""The state, and the one way in which it changes."""
