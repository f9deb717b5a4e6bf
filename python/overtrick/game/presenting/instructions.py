"""How the game is played, for somebody who has not met it."""

INSTRUCTIONS = {
    "The game": (
        "You and your partner, who sits opposite, play against two opponents. Everybody has thirteen cards. A deal is "
        "an auction, in which one side promises a number of tricks, and then the play, in which it tries to take them."
    ),
    "The auction": (
        "From the dealer, clockwise, each player bids, passes, doubles or redoubles. A bid names a trump suit, or no "
        "trumps, and the tricks over six: 2♥ promises eight with hearts as trumps. Each bid must be higher than the "
        "last, and the order is ♣ ♦ ♥ ♠ NT. A double raises the stakes on an opponent's bid, and a redouble raises "
        "them again. After three passes the last bid is the contract. Of the side that made it, whoever first named "
        "that suit is declarer."
    ),
    "Valuing a hand": (
        "Count 4 for an ace, 3 for a king, 2 for a queen and 1 for a jack; the pack has 40. You can open with about "
        "13. Together you need about 25 for game, 33 for a small slam and 37 for a grand slam, and eight cards in a "
        "suit make it a good trump suit. Calls also carry messages, set by your system. You can ask what any call "
        "means before you make it."
    ),
    "The play": (
        "The player on declarer's left leads. Declarer's partner, the dummy, then shows that hand, and declarer plays "
        "both. Follow suit if you can; if not, play any card. The highest trump wins the trick, or else the highest "
        "card of the suit led, and the winner leads to the next."
    ),
    "Scoring": (
        "Tricks bid and made score below the line: 20 each in ♣ or ♦, 30 in ♥ or ♠, and in no trumps 40 and then 30. "
        "A hundred there is a game, so 3NT, 4♥, 4♠, 5♣ and 5♦ each make one at once. Above the line go overtricks, "
        "slam bonuses, and the defenders' 50 for each trick by which a contract fails. A side that has won a game is "
        "vulnerable, and then its penalties and bonuses are larger."
    ),
    "Rubber, Chicago and duplicate": (
        "A rubber ends when one side has two games, which earns 700, or 500 if the others have one. Chicago is four "
        "deals, with a bonus for each game. At duplicate, four robots play your cards at another table, and the "
        "difference between the scores is turned into IMPs. Par is the result if everybody could see every card."
    ),
    "Help": (
        "A hint gives the computer's choice and its reason, from only the cards that you can see. The computer can "
        "also make one move for you, bid your hand, or play out the deal. Afterwards, the review judges your calls "
        "and cards from what you could see, and shows each card that cost a trick against perfect play."
    ),
    "Second thoughts": (
        "Undo takes back your last call, card or trick, even when the deal is over. Rebid and replay start the same "
        "cards again, and only the last result counts. Skip deals new cards and scores nothing. Abandon concedes the "
        "remaining tricks. A claim is accepted if it is sure however the hidden cards lie."
    ),
    "Saving": (
        "The game is saved after every move, so leave when you like. You can also save it under a name. Every "
        "earlier game is kept until you delete it, and can be reviewed without loading it."
    ),
}
