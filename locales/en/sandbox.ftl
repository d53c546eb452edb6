# The sandbox: its made-up people, and the page around their chats.

## The sandbox's made-up group. Twelve short names, with spaces between.

sandbox-group = Friends
sandbox-people = Sara Kian Neda Omid Mina Reza Leila Babak Shirin Arash Roya Nima
sandbox-bot = Bidel

## The page

sandbox-title = Bidel sandbox
sandbox-advice = Press Send. Then tap { $join } as four people in turn, or as one and then tap { $start }.
sandbox-in-group = group
sandbox-in-private = with Bidel
sandbox-acting-as = As
sandbox-message = Message
sandbox-send = Send
sandbox-reply = Reply
sandbox-ok = OK
sandbox-failed = That could not be done.
sandbox-would-open = Telegram would open this link:
sandbox-stopped = The sandbox has stopped. This page will go on when it starts again.

## For screen readers and tooltips

sandbox-chats = Chats
sandbox-name = Name
sandbox-people-picker = Who acts in the group
sandbox-commands = Commands
sandbox-photo = A photo
sandbox-whole-quote = The whole quote
sandbox-rang = This rang the phone
sandbox-waiting = The game is waiting for this person
sandbox-app = Mini App
sandbox-app-size = Change the height
sandbox-app-theme = Dark theme
sandbox-app-hide = Minimise
sandbox-app-restore = Restore
sandbox-app-close = Close
