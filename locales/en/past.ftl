# Going back to finished games.

games-here = <b>This group's games</b>
games-own = <b>Your games</b>
games-empty = There is no finished game to go back to. Start one with { $command }
games-line = { $number }. { $title }
day-of-month = { $day } { $month }
game-daily = { $day }: 📅 Daily deal
game-title =
    { $day }: { $name }, { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }
game-round = Round { $number }: { $scores }
game-round-moon = Round { $number }: 🌙 { $name } shot the moon
button-open = 🔍 { $number }
button-all-games = All games
button-replay = 🎴 Replay it on the table
button-par = 🤖 How the hard computer played
button-send-to-group = 📨 Send to the group
button-send-to-friend = 📨 Send to a friend
look-par = <b>The same cards, played by the hard computer</b>
sent-to-group = I have sent this round to the group.
sent-to-own-chat = The link is in our chat. Forward it to whoever you like.
notice-round-sent = { $name } would like you to see this round.
notice-daily-sent = This is how { $name } played the daily deal. It opens once you have had your own try.
notice-sent-at-trick = Look at trick { $trick }.
notice-forward-it = <i>Anyone who gets this message can open it.</i>
