"""Trains the network from nothing, by self-play. The bot never imports it."""
