"""A seeded random walk through the real application. See docs/architecture.md."""
