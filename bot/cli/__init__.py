"""The `bidel` command, and what only it uses."""
