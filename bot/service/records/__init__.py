"""What outlasts a table: the league, the daily deal and the counts for the operator."""
