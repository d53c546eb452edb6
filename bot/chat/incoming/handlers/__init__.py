"""Small handlers. `routes` says which command or button reaches each."""
