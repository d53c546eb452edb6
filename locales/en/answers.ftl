# Toasts and one-line answers. A toast shows at most 200 characters.

seated = You have a seat.
in-line = The table is full, and you are number { $place } in line. I'll ring you when you have a seat.
left-line = You are no longer in line.
seated-wait = You have a seat. Your cards will come here when the game starts.
left = You have left the table.
left-and-closed = You have left, and the table is closed. For a new game: { $command }
welcome-back = Welcome back. The seat is yours again.
others-called = Too few are here to play on. I have rung the others.
passed = Passed.
tap-again = Tap it again to play it.
blank = That is not a card. Tap one of your cards.
empty-seat = Nobody has that seat yet.
coasting = The computer will play out this round for you.
voted = Your vote is in.
replaced = A new game it is.
saved = Saved.
saved-in-settings = Saved. You can change it under ☰, in the settings.
will-call = I'll mention you once, when the next table opens here.
unknown-button = This button no longer works.
slow-down = That's a lot for one group at once. Try again in { $time }.
cannot-save = I can't save anything just now, so nothing has changed. Try again shortly.
went-wrong = Something went wrong. Please try again.
not-allowed = This is a private server, and it opens no tables here. To ask its owner, give them this chat's id: <code>{ $id }</code>
bad-word = I don't know “{ $word }”. Try: { $example }
bad-target = The target is 50, 100 or 200, not { $word }. Try: { $example }
second-word = “{ $word }” clashes with an earlier word. Try: { $example }
unknown-command = I don't know that command. See /help
which-table = { $command }: at which table?
talk-sent-muted = Sent. You have muted table talk, so you won't see any answer. See /settings
talk-where = I haven't sent that. Which table is it for?
talk-sent = Sent.
talk-gone = I no longer have that message. Type it again, in reply to that table's cards.
only-in-groups = { $command } works in a group.
only-in-private = { $command } works in a private chat with me.
refused-anonymous = I can't tell who you are while you write anonymously or as a channel.
refused-hidden-admin = Telegram hides anonymous admins from me, so your taps wouldn't count. Turn off “Remain anonymous” in your admin rights, and send that again.
button-open-bot = Open the private chat

refused-table-closed = That table is closed. Open a new one with /newgame
refused-table-full = The table is full. Open your own with /newgame
table-full-in-group = The table and its line are full. The group has a button to open another.
another-table = That table is full. Who's for another?
button-another-table = 🪑 Sit at another table
refused-next-round = You can take a seat once the next round is dealt.
refused-too-many-watchers = This table has its limit of { $watchers } watchers. Follow the game in the group.
refused-table-exists = A table here is still waiting for players. Join it, or open another once it starts.
refused-too-many-tables = This group has reached its limit of { $tables } tables. To hear of the next one: /callme
refused-too-many-slow-games = You have { $slow_games } slow games going, which is the limit. Finish one, or /leave it.
refused-which-table = Send that in reply to the table that you mean.
refused-no-listeners = Nobody else is at that table to hear you.
refused-talk-too-long = That was not sent: table talk takes up to { $characters } characters.
refused-talk-too-fast = That was not sent: table talk takes up to { $lines } lines a minute.
refused-daily-tried = You have had today's try. A new deal comes at midnight. Until then: /practice
refused-board-too-old = That board is over a week old, so it stays as it is. For today's: /daily
refused-no-table = There is no table here. Open one with /newgame
refused-no-game = You aren't at a table. Try /practice or /newgame
refused-already-seated = You already have a seat.
refused-seated-elsewhere = You are playing at another table. Our private chat has a button to leave it.
other-table = You are in a game with { $names } ({ $table }).
leave-it-in-private = { $table } Our private chat has a button to leave it.
leaving-costs = Whoever leaves a game ranks last in it.
button-leave-that = Leave that game
refused-not-seated = You don't have a seat at this table.
refused-not-invited = That invitation isn't valid. Ask for a new link, or open your own table with /newgame
refused-not-a-member = That table is only for members of its group. Open your own with /newgame
refused-host-only = Only the host can do that.
refused-sit-first = Take a seat first: tap Join.
refused-not-started = The game hasn't started yet.
refused-already-started = The game has already started.
refused-outdated = Too late: the game has moved on since that button.
refused-paused = The game is paused.
refused-not-paused = The game isn't paused.
refused-stood-in = The computer is playing for you. First tap “I'm back” in our private chat.
refused-not-away = You are already in your seat.
refused-seat-taken = Someone else has your seat now. The table shows when another is free.
refused-roll-call = The game goes on as soon as everyone has answered.
refused-wait-for-others = You are behind, and the others didn't choose to go, so the game waits for them. You can ring them.
refused-too-few-to-vote = A vote takes two, and you are the only one here.
refused-terms-changed = Things have changed. Please read the question again.
refused-watching = Only those who tied play the extra round.
refused-three-already = You have chosen three. Tap one of them to put it back.
refused-not-settled = There are still points to be taken.
refused-no-hints = Hints are off at this table.
refused-too-soon = Give them a little longer.
refused-not-yours-to-replace = Until a game has been paused for a day, only its host or an admin can replace it.
refused-admins-only = Only a group admin, or the host of an open table, can change that.
refused-no-trick-yet = No trick has been taken yet.
refused-round-goes-on = This round isn't over yet. Ask again after its last trick.
refused-nothing-to-review = You didn't choose any cards yourself in that round.
refused-coach-is-busy = Other reviews are still under way. Try again in a minute.
refused-expired = That game is too old, and its moves are no longer kept. For a new one: /newgame
refused-too-many-calls = The list for the next game is full.

illegal-no-such-seat = There is no such seat.
illegal-not-held = You don't hold that card.
illegal-pass-is-over = The pass is over.
illegal-already-passed = You have confirmed your pass, and it is final.
illegal-pass-three = Choose exactly three cards first.
illegal-still-passing = Not everyone has passed yet.
illegal-not-your-turn = It isn't your turn.
illegal-open-with-two-of-clubs = The first trick opens with 2♣.
illegal-follow-suit = You must follow the suit that was led.
illegal-follow-this-suit = You hold { $suit }, so you must play one.
illegal-no-points-on-first-trick = No hearts and no Q♠ on the first trick.
illegal-hearts-not-broken = Hearts aren't broken yet, so you can't lead one.
illegal-round-is-over = The round is over.
illegal-game-is-over = The game is over.

## Hints

hint-pass = Pass { $cards }. { $reason }
hint-play = Play { $cards }. { $reason }
hint-no-time = It is my best guess: I had no time to look ahead.
chance-none = close to zero
chance = about { $percent }%
chance-full = close to 100%
aim-shoot-moon = It's a try for the moon. Your chance is { $chance }.
aim-stop-moon = The risk of someone else's moon is then { $chance }. With { $other } it is { $otherwise }.
aim-win-game = Your chance of winning the game is { $chance }. With { $other } it is { $otherwise }.
trick-unlikely = It probably won't take the trick.
trick-chance = It takes the trick about { $chance }% of the time.
trick-likely = It will almost certainly take the trick.
trick-rarer = Its chance of taking the trick is { $chance }. With { $other } it is { $otherwise }.
expect =
    Expect about { $points } { $points ->
        [one] point
       *[other] points
    } in all this round.
expect-against =
    Expect about { $points } { $points ->
        [one] point
       *[other] points
    } in all this round, or { $otherwise } with { $other }.
expect-none = You will probably score nothing this round.
expect-none-against = You will probably score nothing this round. With { $other }, expect about { $otherwise }.
one-of-clubs = club
one-of-diamonds = diamond
one-of-hearts = heart
one-of-spades = spade
why-only-card = It is the only card you may play.
why-nothing-at-stake = Every point has been taken, so any card will do.
why-dumps-queen = It gives the queen of spades to someone else.
why-sheds-high-spade = It safely sheds a high spade that could catch the queen.
why-dumps-heart = It gives a heart to someone else.
why-sheds-highest = It loses the trick, and sheds your highest { $suit }.
why-loses-trick = It cannot take the trick.
why-wins-clean-trick = It takes a trick with no points in it.
why-takes-points = It takes the trick, and the points in it.
why-empties-suit = It is your last { $suit }, so you will be void in that suit.
why-passes-queen = It gets rid of the queen of spades.
why-passes-high-spade = It gets rid of a high spade that could catch the queen.
why-passes-suit = It empties a suit, which may let you discard early.
