# The lobby, the board, the hand and the results. Text is Telegram's HTML.

list-separator = {", "}
list-and = { $rest } and { $last }
and-then = {", then "}
you = you
zero = 0
nameless = Player
namesake = { $name } ({ $number })
computer-0 = 🤖 Parrot
computer-1 = 🤖 Hoopoe
computer-2 = 🤖 Bulbul
computer-3 = 🤖 Canary
computer-hard = 🤖 Hard
table-name-0 = 🍎 Apple table
table-name-1 = 🍐 Pear table
table-name-2 = 🍊 Orange table
table-name-3 = 🍋 Lemon table
table-name-4 = 🍉 Melon table
table-name-5 = 🍇 Grape table
table-name-6 = 🍒 Cherry table
table-name-7 = 🥝 Kiwi table
table-name-8 = 🥥 Coconut table
table-name-9 = 🥭 Mango table
table-in-group = { $name }, in { $group }
table-live = { $fruit }
table-slow = { $fruit } (slow game)
table-practice = 🃏 Practice
table-lesson = The lesson
table-daily = 📅 Daily deal
table-second-try = 🎯 Second try
table-puzzle = 🧩 Puzzle
suit-clubs = clubs
suit-diamonds = diamonds
suit-hearts = hearts
suit-spades = spades
scoring-classic = classic
scoring-local = local
scoring-classic-explained = Classic scoring: each heart 1, Q♠ 13
scoring-local-explained = Local scoring: A♥ 11, Q♠ 17

## The lobby

lobby-title = <b>Bidel: who's playing?</b>
lobby-length = To { $target }: { $shortest } to { $longest } minutes
lobby-length-slow =
    Each turn may take { $turn }.
    To { $target }: about { $game }, at { $card } a card
lobby-hints-on = Computers: { $level }. Hints are on.
lobby-hints-off = Computers: { $level }. No hints.
lobby-guest = 👤 { $name }
lobby-kept = ⏳ { $name }
lobby-callers = 🔔 { $names }, here is the next table.
lobby-host = 👤 { $name } (host)
lobby-host-standing = { $name } is the host, and hasn't sat down yet.
lobby-how =
    Tap Join. With { $free } more seated I deal, and your cards come in a private chat.
    The host can start sooner, with computers.
lobby-invite =
    Send your friends this link. With { $free } more seated I deal, or the host can start with computers.
    { $link }
roll-call-lobby = <b>The game is about to start.</b> Are you there?
seat-is-kept = <b>The next game is starting, and you have a seat.</b> I can keep it for only one turn's time.
roll-call-game = <b>Your table wants to play on.</b> Are you there?
button-present = 🙋 I'm here
options-title = <b>Your table's options</b>
share-text = Come and play Bidel with me!
button-join = 🪑 Join
button-leave = Leave
button-share = 📨 Invite friends
button-options = ⚙️ Options
button-classic = Classic
button-local = Local
button-target = To { $target }
button-easy = Easy
button-normal = Normal
button-hard = Hard
button-hints-on = Hints: on
button-hints-off = Hints: off
button-unseat = ❌ Free the seat of { $name }
button-start = ▶️ Start
button-cancel = Cancel the table

## The board and the hand

round = Round { $number }
round-last = Last round
round-only = One round
round-extra = Extra round { $number }
round-unrated = { $round } (unrated)
progress = <i>{ $round } · trick { $trick }/13 · { $hearts }</i>
progress-brief = <i>{ $round } · trick { $trick }/13</i>
progress-passing = <i>{ $round } · { $scoring }, to { $target }</i>
progress-passing-last = <i>{ $round } · { $scoring }</i>
hearts-broken = ♥{"\u00a0"}broken
hearts-unbroken = ♥{"\u00a0"}unbroken
status-paused = ⏸ The game is paused
status-too-few = ⏸ Paused: too few are here
status-roll-call = ⏳ Waiting to hear from { $names }
status-choosing = Still choosing: { $names }
status-last-trick = The last trick plays itself
status-turn = { $name } to play
trick-played = { $name }: <b>{ $card }</b>
trick-winning = { $name }: <b>{ $card }</b> 👑
trick-stake =
    This trick holds <b>{ $points }</b> { $points ->
        [one] point
       *[other] points
    }
last-trick =
    { $points ->
        [0] Last trick to { $name }
       *[other] Last trick to { $name } (+{ $points })
    }
trick-run = { $leader } led { $cards }
card-after-card = {" › "}
queen-taken = 💥 { $name } took Q♠
settled = <i>No points are left to take</i>
scores-round = This round: { $scores }
scores-total = Totals: { $scores }
score = { $name }{"\u00a0"}<b>{ $points }</b>
score-with-queen = { $name }{"\u00a0"}<b>{ $points }</b>{"\u00a0"}(Q♠)
score-out = { $name }{"\u00a0"}{ $points } (out)
mark-out = out
mark-left = left
mark-away = away
board-pass-right = Pass three cards to the right
board-pass-left = Pass three cards to the left
board-pass-across = Pass three cards across
board-seat =
    { $points ->
        [0] { $sign } { $name }: { $total }
       *[other] { $sign } { $name }: { $total } (+{ $points })
    }
board-seat-without-total = { $sign } { $name }: +{ $points }
board-played = <b>{ $card }</b>
board-winning = <b>{ $card }</b> 👑
board-on-turn = 👉
board-choosing = ⏳
board-waiting = ▫️
board-roll-call = Waiting to hear who is here
board-stood-in = { $name }🤖
board-last-trick = Last: { $cards }
board-line =
    { $others ->
        [0] In line: { $name }
       *[other] In line: { $name } +{ $others }
    }
button-my-cards = 🃏 My cards
button-take-over = 🪑 Take a computer's seat
button-wait = 🪑 I'm next
next-in-line = In line: { $names }
next-players = Next game: { $names }
sitting-out = Sitting out: { $names }
button-go-home = 👋 I'm going home
button-split = 🎲 A table for four who wait
button-end-evening = End the evening
end-evening-question = <b>End the evening?</b> Those who wait lose their place in line.
evening-summary = 🥇 The evening, after { $games } games, goes to <b>{ $names }</b>.
poster-game-winner = { $names } won
poster-game =
    { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    } · { $scoring } scoring
poster-evening-winner = { $names } won the evening
poster-evening = Each one's place, in { $games } games
poster-place = Game { $number }
poster-total = Points
poster-moons = Moons
poster-queens = Queens
watchers = 👁 { $count } watching
between-remarks = {" · "}
button-resume = Resume the game
button-call-others = 🔔 Ring them
button-short-handed = Play on, unrated

hand-pass-right = Pass 3 cards right, to { $name }
hand-pass-left = Pass 3 cards left, to { $name }
hand-pass-across = Pass 3 cards across, to { $name }
hand-passed = You pass to { $name }: { $cards }
hand-received = From { $name }: { $cards }
hand-no-pass = No pass this round.
hand-deadline = ⏳ You have until { $when }
day-and-time = { $day }, { $time }
hand-open = Your turn: lead 2♣
hand-lead = Your turn: lead a card
hand-follow = Your turn: follow { $suit } { $sign }
hand-discard = Your turn: no { $suit }, so discard
hand-tap-again = Tap { $card } again to play it
hand-plays-itself = { $card } is your only move, so I will play it
hand-watching = You are out, and watch the extra round
hand-away = The computer is playing for you
hand-away-paused = ⏸ Paused. Come back to play on
hand-coasting = The computer is finishing your round
talk = 💬 { $name }: { $text }
button-pass =
    { $missing ->
        [0] 📤 Pass these three
        [1] 📤 Choose one more card
        [2] 📤 Choose two more cards
       *[3] 📤 Choose three cards
    }
button-hint = 💡 Hint
button-hint-short = 💡 Hint
button-hint-shortest = 💡 Hint
button-tricks = 🔍 Earlier tricks
button-tricks-short = 🔍 Tricks
button-tricks-shortest = 🔍 Tricks
button-app = 🎴 Card table
button-app-short = 🎴 Table
button-to-group = 💬 Group
button-come-back = 🙋 I'm back
button-undo-leaving = 🙋 Take my seat back
button-coast = ⏩ Play the rest
button-menu = ☰ More
menu-title = What would you like to do?
button-pause = ⏸ Pause the game
button-ask-to-end = End the game
button-vote-to-end = 🗳 Vote to end it
button-settings = ⚙️ Settings
button-back-to-cards = ↩️ My cards
leave-question = <b>Leave this table?</b> The computer will play your cards.
leave-question-lobby = <b>Leave this table?</b>
leave-question-line = <b>Leave this table?</b> The next in line gets your seat for good.
leave-question-last = <b>Leave this table?</b> Nobody else is at it, so the game ends for good.
leave-question-daily = <b>Put the daily deal aside?</b> You can pick it up again until midnight.
button-stay = Stay

## Results

sheet-title = <b>Round { $number } is over</b>
sheet-last-trick =
    { $points ->
        [0] Trick 13 to { $name }
       *[other] Trick 13 to { $name } (+{ $points })
    }
sheet-score = { $name }: total <b>{ $total }</b> (+{ $points })
sheet-clean = { $name }: total <b>{ $total }</b>
sheet-out = { $name }: out, total { $total }
sheet-moon = 🌙 { $name } shot the moon! The others take { $points } each.
sheet-target = The game ends when someone reaches { $target }.
sheet-tie = A tie for lowest! Only { $names } play on: extra round { $number } of at most { $most }.
button-look-back = 🔍 Look back
button-next-is-last = 🏁 One last round
look-title = <b>Round { $number }, looking back</b>
look-so-far = <b>Round { $number }, so far</b>
look-tricks = <i>Who led each trick, and who took points</i>
look-trick = { $number }. { $leader }: { $cards }
look-trick-points = { $number }. { $leader }: { $cards } <b>{ $taker }{"\u00a0"}+{ $points }</b>
card-by-card = {" "}
look-by-stand-in = { $cards }🤖
look-stand-in = <i>🤖 after a card: the computer played it in someone's place.</i>
look-hands = <i>The hands as they were dealt</i>
look-hand = <b>{ $name }</b>
look-hand-passed = <b>{ $name }</b>, passing { $cards } to { $receiver }
ranking-title =
    <b>Game over, after { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }</b>
ranking-ended = <b>The game was ended early</b>
ranking-winner = 🏆 <b>{ $name }</b>: { $total }
ranking-place = { $place }. { $name }: { $total }
ranking-extra-rounds = Only those who tied could win the extra rounds.
ranking-shared = They finished level, and share the win.
ranking-seat-of = { $computer } played in the seat of { $names }.
ranking-came-late = Joined too late for it to count: { $names }
ranking-was-away = Away for most of it, so ranked after those who played: { $names }
ranking-left = Left, so ranked last: { $names }
ranking-ended-it = Ended it without a vote, so ranked last: { $names }
ranking-short-handed = Most players were away, so this game doesn't count.
ranking-no-rivals = A game against computers alone moves no rating.
counts-without-group = This game is in your record: /stats
ranking-ratings = Ratings: { $ratings }
rating-rose = { $name }{"\u00a0"}{ $rating }{"\u00a0"}(+{ $change })
rating-fell = { $name }{"\u00a0"}{ $rating }{"\u00a0"}(−{ $change })
rating-provisional = { $rating }?
button-rematch = 🔁 Rematch
button-call-me = 🔔 Call me for the next game

## Announcements

notice-unseated = You no longer have a seat at that table.
notice-out-of-line = You are no longer in line.
notice-joined-late = { $name } has taken a seat in the game.
joining-late-counts = The game counts for a latecomer who plays most of it.
notice-waiting = ⏳ { $names }, the table is waiting for you.
notice-stood-in-timed-out = { $name } ran out of time. The computer stands in until they tap one of their cards.
notice-stood-in-cut-short = The host has asked the computer to stand in for { $name }, until they tap one of their cards.
notice-stood-in-gone = { $name } is away, so the computer stands in.
notice-left = { $name } has left, and the computer plays that seat.
notice-you-left = You have left the table. You can go back until someone takes your seat.
notice-host = { $name } is now the host.
notice-paused = ⏸ The game is paused. Any player can resume it within a week.
notice-all-away = ⏸ Too few players are here, so the game is paused. It goes on if enough are back within a week.
notice-closing-soon = ⏸ This paused game closes in a day, unless its players come back and resume it.
notice-short-handed = The game goes on with computers for those who are away. It won't count.
notice-resumed = The game is on again!
notice-last-round = This is the last round. The lowest total after it wins.
notice-vote-failed = The vote to end the game did not carry.
notice-set-aside = Sorry, this table's saved game is damaged and cannot go on. Start another with /newgame
closed-lobby-idle = Nothing happened for { $time }, so the table is closed.
closed-table-idle = The game was paused for a week, so the table is closed.
closed-table-ended = The table is closed.
closed-table-deserted = Everyone has left, so the table is closed.
closed-table-unseen = I'm not allowed to write in that group, so its table is closed. An admin there can let me.
closed-table-replaced = The earlier game is closed, to make way for the new one.
closed-table-expired = Nobody has played for days, so the game is closed.
closed-uncounted = That game doesn't count.
onward-live = For a new game: /newgame
onward-slow = For a new game: /newgame slow
onward-practice = For a new game: /practice
onward-lesson = To start it again: /learn
onward-daily = You can pick it up where you stopped, until midnight: /daily
onward-second-try = For a whole game: /practice
onward-puzzle = For another: /puzzle
closed-alone = You have left the game.
closed-daily = You have put the daily deal aside.
button-cut-short = Host: let 🤖 play for { $name }

## Ending early

end-question = <b>End this game?</b>
end-without-result = If it ends now, nobody wins and it doesn't count.
end-forfeits = If you end it on your own, you rank last, and the others by their totals.
end-by-vote = A vote ends it with no result.
end-by-totals = Nobody else is here. If it ends now, it is ranked by the totals so far.
end-lobby = <b>Close this table before it starts?</b>
end-now = The game is ended.
end-last-round = This round will be the last.
end-play-on = The game is not ended.
question-dead = That question is out of date, so nothing has changed.
vote-proposed = It goes to a vote.
vote-terms = It takes { $needed } votes, within { $time }.
vote-end = { $name }: end it now
vote-last-round = { $name }: after this round
vote-play-on = { $name }: don't end it
button-end = End the game now
button-last-round = 🏁 Make this the last round
button-play-on = Don't end it
button-propose = 🗳 Ask for a vote
button-lobby-end = Close the table
button-lobby-play-on = Keep it open
in-the-way-paused = A game is paused here, in round { $round }. Resume it, or replace it?
in-the-way-solo = You already have a game against computers, in round { $round }. Resume it, or replace it?
button-open-beside = Open another table beside it
button-replace = Replace it with a new game
