# Welcome, help, settings and the command menus.

welcome =
    Hello! <b>Bidel</b> is Iranian Hearts, for four. Keep clear of hearts and Q♠: the lowest score wins.

    Add me to a group to play with friends, or play here against the computer.
greeting = Hello! I deal Bidel, Iranian Hearts, for four. Computers fill any empty seats.
hello-in-a-game = Hello! You have a game under way. ☰ under your cards has the rules and settings, and /help has the rest.
description =
    Bidel is Iranian Hearts, a card game for four. Keep clear of hearts and the queen of spades: the lowest score wins.

    Play with friends in your group, or here against the computer. Never played? One round teaches you.
short-description = Play Bidel, Iranian Hearts, with friends in your group or against the computer.
menu-button = Play
button-open-table = 🎲 Open a table
button-add-to-group = 👥 Add me to a group
button-practice = 🃏 Play a practice game
button-daily = 📅 Today's deal
button-learn = 🎓 Learn in one round
button-rules = 📖 Rules

help-group =
    <b>Bidel in a group</b>
    The table is shown here, and each player's cards in a private chat.
help-private =
    <b>Bidel</b>
    Add me to a group to play with friends. In a game, what you type here is shown to the others at your table.
help-examples =
    You can name the options: /newgame local 200 hard
    For a game that takes days: /newgame slow
button-all-commands = All commands
help-computers = Computers see nobody's cards but their own.
help-line = { $command } — { $summary }

command-group-newgame = Open a table
command-group-table = Bring the table down here
command-group-pause = Pause the game
command-group-resume = Resume a paused game
command-group-leave = Give up my seat
command-group-endgame = End the game early
command-group-daily = Today's deal, and who did best
command-group-callme = Call me for the next game
command-group-settings = This group's settings
command-group-language = Language · زبان
command-group-rules = How to play
command-group-top = The best players here
command-group-stats = My record here (reply to see someone else's)
command-group-games = Go back to this group's games
command-group-privacy = What is stored
command-group-help = The commands
command-private-start = What this bot is
command-private-hand = Show my cards again
command-private-daily = Play today's deal
command-private-practice = Play against computers
command-private-learn = Learn in one round
command-private-puzzle = Solve a puzzle
command-private-newgame = Open a table by invitation
command-private-pause = Pause the game
command-private-resume = Resume a paused game
command-private-leave = Give up my seat
command-private-endgame = End the game early
command-private-settings = My settings
command-private-language = Language · زبان
command-private-rules = How to play
command-private-stats = My record
command-private-games = Go back to my games
command-private-privacy = What is stored
command-private-forget = Delete my data
command-private-help = The commands

language-name = English
language-title = Which language shall I speak here?
language-set = I will speak English here.
settings-group =
    <b>This group's settings</b>
    A new table is like the last game, except for what you tick here. Admins and hosts can change it.
settings-turn = ⏱ is how long a turn may take.
button-like-the-last = Like the last game
button-turn-seconds = { $count } s
button-turn-minutes = { $count } min
days =
    { $count ->
        [one] one day
       *[other] { $count } days
    }
hours =
    { $count ->
        [one] an hour
       *[other] { $count } hours
    }
minutes =
    { $count ->
        [one] one minute
       *[other] { $count } minutes
    }
seconds =
    { $count ->
        [one] one second
       *[other] { $count } seconds
    }
settings-own =
    <b>Your settings</b>
    The first three say when I ring you in a live game.
button-preference-confirm = Tap twice to play a card
button-preference-forced = My only legal card plays itself
button-preference-ring = Ring me on every turn
button-ring-when-slow = Ring me after { $time }
button-preference-late = Ring only as my time runs out
button-preference-quick = Quick computers when I play alone
button-preference-mute = Mute table talk
button-preference-pictures = Solid black suits in the chat

## What people may type after a command, with spaces between. Every language's words work everywhere.

typed-classic = classic
typed-local = local
typed-50 = 50
typed-100 = 100
typed-200 = 200
typed-easy = easy
typed-normal = normal
typed-hard = hard
typed-slow = slow
typed-fa = fa persian farsi
typed-en = en english
