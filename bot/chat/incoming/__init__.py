"""What comes in: from an update to its handler."""
