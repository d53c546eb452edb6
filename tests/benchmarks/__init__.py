"""Speed and memory of the real process against the emulator. See docs/performance.md."""
