"""Takes requests, checks who asks, commits, and publishes what changed."""
