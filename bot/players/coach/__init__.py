"""Hints and reviews, with reasons that are measured by playing two choices out."""
