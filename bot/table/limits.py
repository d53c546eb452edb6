"""The limits that a refusal may name."""

MOST_TABLES = 4  # in a group or topic
MOST_SLOW_GAMES = 5  # of one person
LONGEST_LINE = 80  # of table talk, in characters as a reader counts them
LINES_PER_MINUTE = 6
