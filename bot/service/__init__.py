"""Load, decide, commit, mark as stale. Taps, timers and computers all come through `Ledger`."""
