"""The league's policy: what counts, ratings, records and months."""
