"""The front end in Telegram's chats. Only it imports `telegram`."""
