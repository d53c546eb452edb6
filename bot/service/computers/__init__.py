"""The computers' moves, hints and reviews, and the process that works them out."""
