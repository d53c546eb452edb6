# The lobby, the board, the hand and the results. Text is Telegram's HTML.

list-separator = {", "}
you = you
nameless = Player
namesake = { $name } ({ $number })
computer-0 = 🤖 Parrot
computer-1 = 🤖 Hoopoe
computer-2 = 🤖 Bulbul
computer-3 = 🤖 Canary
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
lobby-length = To { $target }, about { $minutes } minutes
lobby-empty = { $colour } —
lobby-host = { $name } (host)
lobby-host-standing = { $name } is the host, and hasn't sat down yet.
lobby-how = Tap Join. The game starts at four, and your cards come in a private chat.
lobby-invite =
    Send your friends this link. The game starts at four.
    { $link }
share-text = Come and play Bidel with me!
button-join = 🪑 Join
button-leave = Leave
button-share = 📨 Invite friends
button-classic = Classic
button-local = Local
button-target = To { $target }
button-easy = Easy
button-normal = Normal
button-hard = Hard
button-hints-on = Hints: on
button-hints-off = Hints: off
button-unseat = ❌ { $name }
button-start = ▶️ Start with computers
button-cancel = Cancel the table

## The board and the hand

round = Round { $number }
round-last = Last round
round-extra = Extra round { $number }
progress = { $round } · trick { $trick }/13 · { $hearts }
progress-passing = { $round } · the pass
hearts-broken = ♥ broken
hearts-unbroken = ♥ unbroken
status-paused = ⏸ The game is paused
status-choosing = Still choosing: { $names }
status-last-trick = The last trick plays itself
status-turn = { $name } to play
trick-played = { $name }: <b>{ $card }</b>
trick-on-turn = { $name } 👈
trick-to-come = { $name }
last-trick = Last trick to { $taking }
took-clean = { $name }
took-points = { $name } (+{ $points })
queen-taken = 💥 { $name } took Q♠
settled = Every point is taken, so the score is set.
scores = <i>Totals ({ $scoring }, to { $target })</i>
score = { $name }: { $total }
score-with-points = { $name }: { $total } (+{ $points })
mark-out = (out)
mark-left = (left) 🤖
mark-away = (away) 🤖
board-pass-right = Everyone passes three cards to the right.
board-pass-left = Everyone passes three cards to the left.
board-pass-across = Everyone passes three cards across.
button-my-cards = 🃏 My cards
button-take-over = 🪑 Take a computer's seat
button-resume = Resume the game

hand-pass-right = Pass 3 cards right, to { $name }
hand-pass-left = Pass 3 cards left, to { $name }
hand-pass-across = Pass 3 cards across, to { $name }
hand-how-to-pass = Tap three cards, then confirm.
hand-passed = You pass to { $name }: { $cards }
hand-received = From { $name }: { $cards }
hand-no-pass = No pass this round.
hand-open = Your turn: lead 2♣
hand-lead = Your turn: lead a card
hand-follow = Your turn: follow { $suit } { $sign }
hand-discard = Your turn: no { $suit }, so discard
hand-tap-again = Tap { $card } again to play it
hand-watching = You are out, and watch the extra round
hand-away = The computer is playing for you
hand-away-paused = ⏸ The game is paused until you are back
hand-coasting = The computer is finishing your round
button-pass = 📤 Pass these three
button-pass-more = 📤 Pass ({ $count } of 3 chosen)
button-hint = 💡 Hint
button-to-group = 💬 The group
button-come-back = 🙋 I'm back
button-coast = ⏩ Play the rest for me
button-leave-lesson = Leave the lesson

## Results

sheet-title = <b>Round { $number } is over</b>
sheet-last-trick = Trick 13 to { $taking }
sheet-score = { $name }: +{ $points }, total <b>{ $total }</b>
sheet-out = { $name }: out, total { $total }
sheet-moon = 🌙 { $name } shot the moon! The others take { $points } each.
sheet-target = The game ends when someone reaches { $target }.
sheet-tie = A tie for lowest! Only { $names } play on: extra round { $number } of at most { $most }.
button-look-back = 🔍 Look back at the round
look-title = <b>Round { $number }, looking back</b>
look-passes = <i>The pass</i>
look-pass = { $giver } to { $receiver }: { $cards }
look-tricks = <i>The tricks, and who took them</i>
look-took = { $number }. { $name }
look-took-points = <b>{ $number }. { $name } +{ $points }</b>: { $cards }
ranking-title =
    <b>Game over, after { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }</b>
ranking-winner = 🏆 <b>{ $name }</b>: { $total }
ranking-place = { $place }. { $name }: { $total }
ranking-extra-rounds = Only those who tied could win the extra rounds.
ranking-shared = They finished level, and share the win.
button-rematch = 🔁 Rematch
button-call-me = 🔔 Call me for the next game

## Announcements

notice-invited = A new table is open! { $names }, are you in?
notice-rematch = { $name } wants a rematch. Are you in?
notice-unseated = You no longer have a seat at that table.
notice-joined-late = { $name } takes over from the computer.
notice-waiting = ⏳ { $name }, the table is waiting for you.
notice-stood-in-timed-out = { $name } ran out of time, so the computer stands in. To play again, tap “I'm back” in our private chat.
notice-stood-in-gone = { $name } is away, so the computer stands in.
notice-left = { $name } has left, and the computer plays that seat.
notice-host = The host is { $name }.
notice-paused = ⏸ The game is paused. Any player can resume it within a week.
notice-all-away = ⏸ Everyone is away, so the game is paused. Any player can resume it within a week.
notice-resumed = The game is on again!
notice-last-round = This is the last round. The lowest total after it wins.
notice-vote-failed = The vote to end the game did not carry. Play on!
notice-set-aside = Sorry, this table's saved game is damaged and cannot go on. Start another with /newgame
closed-lobby-idle = Nothing happened for an hour, so the table is closed. Open another with /newgame
closed-table-idle = The game was paused for a week, so the table is closed. Open another with /newgame
closed-table-ended = The table is closed. Open another with /newgame
closed-table-deserted = Everyone has left, so the table is closed.
closed-table-unseen = I'm not allowed to write in that group, so its table is closed. An admin there can let me.
closed-table-replaced = The earlier game is closed, to make way for the new one.
button-cut-short = Host: let the computer play

## Ending early

end-question = End this game? If it ends now, nobody wins.
end-lobby = Close this table before it starts?
end-now = The game is ended.
end-last-round = This round will be the last.
end-play-on = The game goes on.
vote-title = <b>End the game early?</b> It takes { $needed } votes.
vote-end = { $name }: end it now
vote-last-round = { $name }: after this round
vote-play-on = { $name }: play on
button-end = End the game now
button-last-round = Make this the last round
button-play-on = Play on
in-the-way-paused = A game is paused here, in round { $round }. Resume it, or replace it?
in-the-way-solo = You already have a game against computers, in round { $round }. Resume it, or replace it?
button-replace = Replace it with a new game
