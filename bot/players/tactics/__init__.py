"""Rules of thumb. `normal` plays by them, and `hard` plays its imagined rounds out with them.

A tactic reads only the hand of the seat on turn and the cards played. Its weights were fitted
in simulated play, and only their proportions mean anything. Each score is a function of a few
small counts, so it is worked out once and cached.
"""
