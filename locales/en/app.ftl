# The Mini App. The page is given every `app-` line as it stands, so those take no variables.

card-name = { $rank } of { $suit }
ranks = 2 3 4 5 6 7 8 9 10 jack queen king ace

app-title = Bidel
app-connecting = Connecting…
app-offline = Offline. Trying again…
app-unsigned = Open this from Telegram, with the button under your cards or the table.
app-stale = This page has been open for too long. Close it, and open it again from the chat.
app-no-seat = Only those with a seat at this table can open it. You can follow the game in the group, or start one with /newgame
app-elsewhere = You have opened the table in another window.
app-waiting = Waiting for the others
app-away = away
app-left = left
app-out = out
app-hand = Your cards
app-legal = You may play it
app-result = The result
app-table = The table
app-pass = Pass
app-total = Total
app-round = Round
app-this-round = This round
app-winning = Winning
app-takes = Trick to
app-scores = Scores
app-no-scores = No round has been scored yet. Hearts and the queen of spades count against you, and the lowest total wins.
app-last-trick = Last trick
app-no-trick = No trick has been taken yet.
app-talk = Table talk
app-say = Say something…
app-send = Send
app-phrases = Nice one!|Ouch|Well played|Your turn|Who has the queen?|One moment
app-settings = Settings
app-close = Close
app-queen = The queen of spades!
app-moon = The moon!
