"""What goes out: which messages are owed, and sending them within the flood limits."""
