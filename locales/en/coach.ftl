# A hint or a remark is two sentences: a move with its cause, and then a measured difference.
# A hint must fit in Telegram's alert of 200 characters.

hint-pass = Pass { $cards }
hint-play = Play { $cards }
review-mistake-pass = { $better } was a better pass than { $worse }
review-mistake-card = { $better } was better than your { $worse }
review-good-pass = You did well to pass { $better }
review-good-card = You did well to play { $better }

hint-only-card = { $move }. It is the only card you may play.
hint-nothing-at-stake = { $move }. Every point has been taken, so any card will do.
hint-no-time = { $move }. It is my best guess: I had no time to look ahead.
why-move = { $move }.
why-move-because = { $move }: { $cause }.

because-throws-it-away = its points go to someone else
because-ducks-points = it cannot take this trick, which holds { $cards }
because-takes-itself = { $cards } could take this trick, and its points would be yours
because-queen-may-fall = Q♠ has yet to be played, and could fall under { $cards }
because-void-behind = someone after you has no { $suit }, and can throw points on { $cards }
because-ducks = it cannot take this trick
because-draws-queen = a low spade cannot catch Q♠, and may force her out
because-easily-beaten =
    { $count ->
        [one] one higher card of its suit has
       *[other] { $count } higher { $suit } have
    } yet to be played
because-queen-is-alone = Q♠ has no other spade beside her
because-queen-is-bare =
    Q♠ has only { $count ->
        [one] one other spade
       *[other] { $count } other spades
    } beside her
because-queen-is-guarded = with { $count } other spades beside her, Q♠ can wait
because-sheds-high-spade = if kept, { $cards } could catch Q♠
because-keeps-low-spades = you keep { $cards } to play when spades are led
because-sheds-costly = you are rid of { $cards }
because-empties-suit = once out of { $suit }, you may throw any card
because-sheds-high = if kept, { $cards } is high enough to take a trick later
because-keeps-low = you keep { $cards }, to play low later
because-shortens-suit =
    you keep only { $count ->
        [one] one card
       *[other] { $count } cards
    } in { $suit }
because-rival-has-all = one player has taken every point so far
because-keeps-high-heart = you keep { $cards }, which can stop a moon
because-nobody-has-points = nobody has a point yet, so a moon is open
because-has-all = you have taken every point so far
because-holds-pictures = you still hold { $count } cards from jack up
because-game-may-end = the game can end with this round

why-this-card = with { $cards }
why-this-pass = otherwise
why-that-card = With { $cards }
why-that-pass = If you pass { $cards },
why-queen = { $that } you take the queen { $worse }; { $this }, { $better }.
why-ace = { $that } you take the ace of hearts { $worse }; { $this }, { $better }.
why-hearts = { $that } you average { $worse } this round; { $this }, { $better }.
why-rival-moon = { $that } someone else shoots the moon { $worse }; { $this }, { $better }.
why-lost-game = { $that } you win the game { $worse }; { $this }, { $better }.
why-lead = { $that } the trick and the lead are yours { $worse }; { $this }, { $better }.
why-moon-try = A try for the moon works { $chance }, and costs about { $points } points when it fails.
why-moon-sure = The moon is almost certain, but if it fails, every point that you took counts.
why-close = It is close: I see no clear gain over { $other }.
why-all-alike = It makes no difference: the cards that you may play are worth the same.

times-never = almost never
times-always = almost always
times-in-ten =
    { $count ->
        [one] once
       *[other] { $count } times
    } in 10
times-in-a-hundred = { $count } times in 100
hearts-none = almost none
hearts-half = half a heart
hearts-whole =
    { $count ->
        [one] 1 heart
       *[other] { $count } hearts
    }
hearts-and-a-half = { $count }½ hearts
