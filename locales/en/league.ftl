# The league, and people's data.

top-all-time = <b>The best here, of all time</b>
top-month = <b>The best here, this month</b>
top-empty = No game has been finished yet. Start one with /newgame
top-month-empty = No game has been finished this month. Start one with /newgame
top-rated = { $place }. { $name }: <b>{ $rating }</b> ({ $tally })
top-unrated = – { $name }: only against computers ({ $tally })
top-tally =
    { $games ->
        [one] 1 game
       *[other] { $games } games
    }, { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
button-month = This month
button-all-time = All time

stats-here = <b>{ $name }, in this group</b>
stats-everywhere = <b>{ $name }, in all games</b>
stats-empty = No game has counted yet. Practice doesn't, nor does a game that ends without a ranking.
stats-games =
    Games: { $games }
    Wins: { $wins }
stats-average = Points a round: { $whole }.{ $tenths }
stats-cards =
    Moons: { $moons }
    Q♠ taken: { $queens }
stats-best =
    Best game: { $points } in { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }

privacy =
    <b>What I store</b>
    • Your Telegram id, first name and settings, and each group's id and settings.
    • The cards dealt and played in each game, until { $days ->
        [one] one day
       *[other] { $days } days
    } after it ends.
    • Your results and ratings, until you delete them.

    I keep no chat messages. Send /forget in our private chat to delete your name, id and record. That doesn't reach messages already in Telegram, or backups that this bot's owner has made.
forget-question = Delete your name, id, settings and whole record? You will also leave any table that you are at. This can't be undone.
button-forget = Yes, delete my data
button-keep = No, keep it
forgotten = Done. I have deleted your name, id and record.
not-forgotten = Nothing was deleted.
