"""Small handlers. `bot.chat.routes` says which command or button reaches each."""
