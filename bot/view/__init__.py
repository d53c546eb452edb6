"""What a reader is told, and may do, as plain data. A front end only lays it out."""
