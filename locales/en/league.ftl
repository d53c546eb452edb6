# The league, and people's data.

top-all-time = <b>The best here, of all time</b>
top-month = <b>The best here in { $month }</b>
top-empty = No game has counted yet. Start one with /newgame
top-pending = I am working the ratings out anew. Ask again in a few minutes.
top-month-empty = No finished games in that month. Start one with /newgame
top-rated = { $place }. { $name }: <b>{ $rating }</b> ({ $tally })
top-unrated = – { $name }: only against computers ({ $tally })
top-provisional = <i>A rating with "?" is provisional: it rests on under { $rounds } rounds. For a month's champion, settled ratings come first.</i>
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
button-earlier = ‹ { $month }
button-later = { $month } ›
month = { $name } { $year }
solar-months = Farvardin Ordibehesht Khordad Tir Mordad Shahrivar Mehr Aban Azar Dey Bahman Esfand
gregorian-months = January February March April May June July August September October November December
champion = 🥇 The champion of { $month }: <b>{ $names }</b>!
champion-onward = A new month has begun, and everyone starts level.
button-whole-month = Full standings

stats-here = <b>{ $name }, in this group</b>
stats-everywhere = <b>{ $name }, in all games</b>
stats-empty = No game has counted yet. Finish one, and it shows here.
stats-league = <b>In groups, and by invitation</b>
stats-games =
    Games: { $games }
    Wins: { $wins }
stats-average = Points a round ({ $scoring }): { $average }
stats-cards =
    Moons: { $moons }
    Q♠ taken: { $queens }
stats-best =
    Best game ({ $scoring }): { $points } in { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }
stats-practice = <b>Practice against the computers</b>
stats-level = { $level } ({ $scoring }): won { $wins } of { $games }, with { $average } points a round
stats-level-unscored = { $level } (earlier games): won { $wins } of { $games }
stats-daily = <b>The daily deal</b>
stats-daily-average = Your average: { $own }. The hard computer's, with the same cards: { $par }.
stats-daily-days = Days on which you did as well or better: { $as_good } of { $days }
stats-trend = <i>The chart shows points a round in the last { $games } games ({ $scoring }), the newest on the right. The line averages up to { $averaged } games, and lower is better.</i>
decimal = { $whole }.{ $tenths }
head-to-head = Games with { $own }: { $games }. { $other } finished ahead in { $behind }, and { $own } in { $ahead }.
head-to-head-none = { $own } and { $other } have no game together that has counted here.
daily-title = <b>📅 Daily deal: { $day } { $month }</b>
daily-how = One round against computers, the same cards for everyone, and one try. Fewest points wins.
daily-row = { $place }. { $name }: <b>{ $points }</b>
daily-row-streak = { $place }. { $name }: <b>{ $points }</b> (🔥 { $days } days)
daily-par = 🤖 The hard computer, with the same cards: <b>{ $points }</b>
daily-waiting = No score: { $names }
daily-own = Your points: <b>{ $points }</b>
daily-streak = 🔥 { $days } days in a row
daily-onward = Send /daily in your group to compare. There is a new deal every midnight.
button-refresh = Refresh
button-yesterday = Yesterday

privacy =
    <b>What I store</b>
    • Your Telegram id, first name, settings and puzzle progress, and each group's id, name and settings.
    • The cards dealt and played in each game, and the mistakes that your 🎓 reviews found, until { $days ->
        [one] one day
       *[other] { $days } days
    } after it ends.
    • Your results, ratings, daily scores and streak, and the groups in which I have seen you tap or send a command, until you delete them.
    • Until midnight, a keyed hash that shows that you have had the day's try. Deleting doesn't remove it.

    I keep no chat messages or table talk. Send /forget in our private chat to delete your name, id and record. Your games with others stay, without your name or id, and so does a hash by which no backup can bring you back. That doesn't reach messages already in Telegram, or copies that this bot's owner has made.
privacy-backups = I also keep a backup of each day, so a deleted name stays in those for about { $days ->
        [one] one day
       *[other] { $days } days
    } more.
forget-question = Delete your name, id, settings and whole record? Your games with others stay, without your name. You will leave any table that you are at. This can't be undone.
button-forget = Yes, delete my data
button-keep = No, keep it
forgotten = Done. I have deleted your name, id and record.
not-forgotten = Nothing was deleted.
