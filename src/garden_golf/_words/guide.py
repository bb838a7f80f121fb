"""The guide: rules, scoring and history. The tips are in tips.py."""

SECTIONS = {
    "The game": (
        "Seven columns of five cards lie face up. One card starts the pile, and sixteen wait face "
        "down in the stock.",
        "Move a column's front card to the pile when it is one rank above or below the pile's top "
        "card. Suits do not matter, and a run may turn round: 7 8 9 8 7. Or draw the next card of "
        "the stock, which you go through once. The hole ends when the table is clear, or when the "
        "stock is out and nothing fits.",
    ),
    "Rule sets": (
        "Classic: nothing goes on a King, and only a Two on an Ace.",
        "Queens: as Classic, but a Queen may go on a King.",
        "Wrap, or Putt-Putt: Kings and Aces go on each other too.",
        "One-way: Kings go only on Aces, and Aces only on Twos.",
        "With must-play you may draw only when nothing fits. Without the stock bonus a cleared "
        "table scores 0. Under Tour rules each undo adds a stroke, and a restart one a move.",
    ),
    "Scoring": (
        "Low is good. Each card left on the table is a stroke. Clear it for a hole in one (⚑), and "
        "take off a stroke for each card still in the stock.",
        "The solver sees every card and finds the best score there is. Par is that plus two. Under "
        "par earns three stars and a (circle), par two stars, over par one star and a [box]. Match "
        "the solver for a ((double circle)).",
        "A hole finished after a hint, a peek, its review, or watching the solver or the caddie "
        "play it counts, and is marked with an h.",
    ),
    "Sure holes": (
        "A sure hole has no luck in it: the right moves clear it whatever order the stock is in. "
        "You see the stock's cards, sorted, and they are shuffled afresh for each go. A clear is "
        "flawless (✦) if every move was sure, with no undo and no help.",
        "Nothing tells you during play that a move was unsafe; the end of the hole does. The "
        "putting green has 108, from six cards to the full table. Each date has one too, gentle "
        "on Monday and hard on Sunday.",
    ),
    "Courses": (
        "Thirty courses of nine holes lead from the Window Box to the Secret Garden. Finishing one "
        "opens the next; until then it plays as practice. The daily course is the same for all "
        "and changes at midnight in Singapore. Every hole of these can be cleared, and you can "
        "beat par without drawing past a card that fits.",
        "Any hole of a course can be replayed alone for its stars. A finished course earns "
        "bronze, 18 stars silver and 24 gold. Your first go at the daily is the official one.",
    ),
    "The family": (
        "TriPeaks: three peaks of cards that turn up as they come free, with a stock of 23.",
        "Black Hole: seventeen fans of three round the Ace of spades, and no stock.",
        "All in a Row: thirteen columns of four and no stock; start with any front card.",
        "Quick round has these and more. A joker (★) goes on anything, and anything on a joker.",
    ),
    "The coach": (
        "After a hole, the review puts it back on a board and grades each decision. Step through "
        "it, or try other moves: study never changes a score. The caddie, who sees only what you "
        "see, names the cause of each loss, and sets the two runs side by side.",
        "Your handicap is the strokes that your choices lose in nine holes of Golf, over the last "
        "45. Gentle holes offer less to lose, so a stroke lost there counts for more. Perfect play "
        "is 0. A hint, a peek or undoing a draw ends the rating of a deal, and a deal that you "
        "have seen before is not rated.",
        "Your record splits those strokes into leaks, by the kind of mistake. Practice leans to "
        "the worst, and brings your own mistakes back after days.",
    ),
    "History": (
        'Games of Patience, which "Tarbart" wrote for De La Rue in 1905, has a game with the same '
        "aim called One Foundation, and David Parlett gives that as another name for Golf. Nobody "
        "knows who first called it Golf, but the reason is plain: the low score wins.",
    ),
}

SETTING_LABELS = {
    "mark_fits": "Mark the cards that fit",
    "show_unseen": "Show the ranks still to come",
    "show_risk": "Mark the cards that a reason names",
    "animation": "Animation",
    "sound": "Sound",
    "left_hand": "Left hand: the stock and buttons on the left",
    "four_colours": "Four-colour deck",
    "ascii": "ASCII only",
    "own_background": "Keep the terminal's background",
    "wrap_courses": "Wrap rules on courses",
    "tour": "Tour rules: an undo costs a stroke",
    "clearable": "Quick rounds only of deals that clear",
}
