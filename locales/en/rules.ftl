# The rules, and the lesson's lines.

rules-goal-title = Goal
rules-goal =
    Four people play, each for themselves, with 13 cards each.

    Hearts and Q♠ are penalty cards, and they count against whoever takes them in a trick. Take as few as you can: when the game ends, the lowest total wins.
rules-pass-title = Pass
rules-pass =
    Before a round, you choose three cards to give away, and get three from someone else. You see the new cards only when all four have confirmed, and a confirmed choice can't be changed.

    Round 1: to the right
    Round 2: to the left
    Round 3: across
    Round 4: no pass
    Then it starts over.
rules-play-title = Play
rules-play =
    The holder of 2♣ opens with it, and play moves to the right.

    You must play the suit that was led if you have it. If not, throw what you like. The highest card of that suit takes the trick, and its player leads next. Aces are high, and nothing is trump.

    You can't play a heart or Q♠ on the first trick, unless you have nothing else.

    You can't lead a heart until one has been played, unless you have only hearts. Q♠ doesn't break hearts, and you may lead it.
rules-scoring-title = Scoring
rules-scoring =
    The host chooses how to count.

    <b>Classic</b>, 26 a round
    Each heart: 1
    Q♠: 13

    <b>Local</b>, 40 a round
    A♥: 11
    Each other heart: 1
    Q♠: 17
rules-moon-title = Moon
rules-moon =
    Take all 13 hearts and Q♠ in one round, and you have shot the moon. You score nothing, and each of the others scores 26, or 40 at a local table.

    Miss even one of the 14, and you pay for all that you took.
rules-end-title = The end
rules-end =
    The game stops after the round in which someone reaches the target: 50, 100 or 200. The lowest total wins.

    If the lowest is a tie, those players go on for up to three extra rounds, while the computer plays the other hands. The first to be lowest alone wins. If they are still level after the third, they all win.
rules-tips-title = Tips
rules-tips = Good players go by these principles, and so does the coach.
rules-tip = • { $tip }
rules-glossary-title = Glossary
rules-glossary =
    <b>Trick</b>: one card from each player.
    <b>Round</b>: one deal, 13 tricks.
    <b>Lead</b>: the first card of a trick.
    <b>Follow</b>: play the suit that was led.
    <b>Discard</b>: play another suit, having none of that one.
    <b>Hearts broken</b>: a heart has been played, so hearts may be led.
    <b>Moon</b>: all 14 penalty cards to one player.
    <b>Target</b>: the total that ends the game.
    <b>Host</b>: whoever opened the table.

lesson-pass = Points are bad: each heart that you take costs 1, and Q♠ costs 13. First give three cards away, and you get three back. Q♠ is a good one to lose, and 💡 suggests the others.
lesson-trick = A trick is one card from each player, all of the first card's suit if they have it. The highest of that suit takes the trick, and aces are high. Your playable cards are marked.
lesson-hearts = Nobody may lead a heart until one has been thrown on another suit. That is called breaking hearts.
lesson-discard = With none of the suit led, you may throw any card. It can't take the trick, so that is the time to be rid of Q♠ or a high heart.
lesson-taking = Whoever takes a trick takes the points in it, and leads to the next.
lesson-queen = Spades are led, so beware of Q♠: whoever takes the trick that she falls in gets 13 points. A♠ and K♠ can catch her, and lower spades can't.
lesson-moon = Take every heart and Q♠, and you shoot the moon: 0 for you, 26 for each of the others.
lesson-score = After 13 tricks, each player adds up the points that they took. The lowest total wins.
lesson-text = 🎓 { $text }
lesson-last-trick = You took the last trick, with { $cards } in it: that costs you { $points }.
lesson-over = <b>That was a whole round of Bidel</b>
lesson-own-score = You scored { $points }, because the tricks that you took held { $cards }. Each heart costs 1, and Q♠ costs 13.
lesson-own-zero = You scored nothing, because no trick that you took held a heart or Q♠.
lesson-line = { $place } ({ $cards })
lesson-took-hearts =
    { $count ->
        [one] 1 heart
       *[other] { $count } hearts
    }
lesson-took-queen = 13 for Q♠
lesson-took-nothing = no penalty card
plus = {" + "}
lesson-onward = A real game goes on until someone reaches the target. Ready for one?
