"""The coach: one judge, and the principles in which hints, reviews and puzzles explain it."""
