# The coach: principles, hints, reviews, second tries and puzzles.
# A hint is a move, a principle and one more line. It must fit in Telegram's alert of 200 characters.

principle = <b>{ $name }.</b> { $sentence }
principle-moon-winners-name = Take every point
principle-moon-winners = To shoot the moon, play your winners, so that no point gets away.
principle-moon-losers-name = Losers first
principle-moon-losers = To shoot the moon, get rid of your losers while they can't cost you a point.
principle-stop-the-moon-name = Stop the moon
principle-stop-the-moon = See that a point goes to anyone but the shooter, even to you.
principle-moon-stopper-name = Keep a stopper
principle-moon-stopper = Against a moon, keep your best heart or another winner, and throw something else.
principle-unload-name = Unload your worst card
principle-unload = Give your big penalty card to someone else while you safely can.
principle-shed-high-spades-name = Shed the high spades
principle-shed-high-spades = Get rid of A♠ and K♠ while it is safe, before they catch the queen.
principle-stay-under-the-queen-name = Stay under the queen
principle-stay-under-the-queen = Play a spade below the queen: A♠ or K♠ could catch her.
principle-draw-the-queen-name = Draw the queen
principle-draw-the-queen = Lead a spade below the queen: it can't catch her, and it forces her out.
principle-high-when-safe-name = Play high when it's safe
principle-high-when-safe = On the first trick, or when you are last to a clean one, spend your highest card.
principle-duck-high-name = Duck high
principle-duck-high = Stay out of this trick, with the highest card that still loses.
principle-hold-back-points-name = Don't win your own points
principle-hold-back-points = Hold back Q♠, or a local table's A♥, when it could win the trick itself.
principle-win-high-name = Win high
principle-win-high = If the trick is likely to be yours anyway, take it with your high card.
principle-empty-a-suit-name = Empty a short suit
principle-empty-a-suit = Run out of a short suit, and you can throw bad cards whenever it is led.
principle-throw-high-name = Throw your dangers
principle-throw-high = Get rid of what could win you tricks later, and keep what is safe or well guarded.
principle-high-early-name = High cards early
principle-high-early = Spend a high card while the trick is likely to stay clean, and keep the low ones.
principle-play-low-name = Let someone else win
principle-play-low = Play a card that is likely to be beaten, so that someone else takes the trick.
principle-keep-guards-name = Keep the queen's guards
principle-keep-guards = Keep the spades that guard you: when spades are led, they keep the queen's points away.
principle-keep-an-exit-name = Keep an exit
principle-keep-an-exit = Spend a higher card now, and keep a low one for ducking or getting off lead later.

hint-pass = Pass { $cards }.
hint-play = Play { $cards }.
hint-only-card = Play { $cards }. It is the only card you may play.
hint-either = Play any of { $cards }: they are worth the same.
hint-nothing-at-stake = Every point has been taken, so any card will do.
hint-no-principle = No rule of thumb fits here, but this is my choice.
hint-level = As far as I can see, your score no longer depends on this card.
hint-saves = That saves about { $points } points over { $other }.
hint-moon-near = 🌙 Watch for a moon: { $name } has every point so far.
hint-moon-unstoppable = 🌙 I see no way to stop { $name }'s moon.

button-review = 🎓 Review my play
review-title = <b>🎓 Your play in round { $number }</b>
review-has-mistakes = Here is where you could have done better, going by what you could know then.
review-no-mistakes = I found no clear mistake, going by what you could know at the time.
review-failed = I couldn't finish the review just now. Please ask again.
review-heading-mistake-pass = <b>The pass: cost about { $points } { $points ->
        [one] point
       *[other] points
    }</b>
review-heading-mistake-card = <b>Trick { $number }: cost about { $points } { $points ->
        [one] point
       *[other] points
    }</b>
review-heading-good-pass = <b>👏 The pass: saved about { $points } { $points ->
        [one] point
       *[other] points
    }</b>
review-heading-good-card = <b>👏 Trick { $number }: saved about { $points } { $points ->
        [one] point
       *[other] points
    }</b>
review-mistake-pass = { $better } was a better pass than { $worse }.
review-mistake-card = { $better } was better than your { $worse }.
review-good-pass = You did well to pass { $better }.
review-good-card = You did well to play { $better }, and not { $worse }.
review-down = On the table: { $cards }
review-lead = It was your lead.
review-hand = Your cards: { $cards }

button-retry-pass = 🎯 Try again from the pass
button-retry-trick = 🎯 Try again from trick { $number }
button-try-again = 🎯 Try this round again
button-try-once-more = 🎯 Try once more
button-from-the-pass = From the pass
button-from-trick = Trick { $number }
try-from-where = Where shall we start? Pick a trick, and play on from there against the computers.
try-over = <b>That was your second try</b>
try-compared = Your points this time: <b>{ $now }</b>. This seat's in the game itself: <b>{ $then }</b>.
ranking-second-try = A second try counts in no record.
ranking-taken-back = You took a card back, so this game doesn't count in /stats
button-take-back = ⏪ Take my card back
take-back-question = <b>Take your card back?</b> This game will then not count in your record, or be listed among your games.
taken-back = You have your card back.

button-cards-gone = 🔍 Cards gone
button-cards-gone-short = 🔍 Gone
button-cards-gone-shortest = 🔍 Gone
gone-title = <b>Cards that are gone</b>
gone-suit = { $suit }: <code>{ $ranks }</code>
gone-none = { $suit }: none yet
gone-void = { $name } is out of { $suits }.
gone-passed = { $name } still has your { $cards }.

button-puzzle = 🧩 Solve a puzzle
button-puzzles = Puzzles
button-next-puzzle = 🧩 Next puzzle
button-puzzles-on-it = 🧩 Puzzles on this
puzzles-how = One position, one best card
puzzles-costliest = What has cost you most lately: “{ $name }”
progress-puzzle = <i>Puzzle, level { $difficulty } of { $most } · { $scoring } scoring</i>
progress-own-mistake = <i>Puzzle from your own game · { $scoring } scoring</i>
puzzle-right = ✅ Yes, { $card } is best
puzzle-also-right = ✅ Yes, { $card } is as good as { $best }
puzzle-wrong = ❌ { $best } was better than { $card }
stats-costliest = <b>What has cost you most lately, by your 🎓 reviews</b>
