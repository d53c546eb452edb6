"""The Mini App: its page, its sign-in and its socket."""
