"""Every sentence that a comment may have, with what must be true for it to be said.

Each test is given the whole deal and the hint, and works out its answer without the game's code.
"""

import re

import overtrick as ot

SUITS = {"spades": "S", "hearts": "H", "diamonds": "D", "clubs": "C"}
PARTS = {
    "N": r"(\d+)",
    "SUIT": "(spades|hearts|diamonds|clubs)",
    "SEAT": "(North|East|South|West)",
    "HAS": "(You have|North has|East has|South has|West has)",
    "CARD": "([♠♥♦♣](?:10|[2-9AKQJ]))",
    "CALL": r"(\S+)",
}


class Moment:
    def __init__(self, record, facing, hint):
        self.hint, self.facing, self.turn, self.play = hint, facing, record.turn, record.play
        self.hands = {seat: list((record.play.position if record.play else record.deal)[seat]) for seat in ot.Seat}
        self.hand, self.hcp = self.hands[self.turn], record.deal[self.turn].hcp
        self.side_hcp = self.hcp + record.deal[self.turn.partner].hcp
        self.acts = [choice for choice in record.meanings if choice.call != "P"]
        self.ours = [choice for choice in self.acts if choice.seat.side == self.turn.side]
        self.partners = [choice for choice in self.ours if choice.seat is not self.turn]
        self.made, self.last_bid = record.meanings, record.auction.last_bid
        if self.play:
            self.trick, self.trump = list(self.play.position.trick), self.play.contract.strain
            self.declaring = self.turn.side == self.play.declarer.side
            self.legal = sorted(self.play.legal_cards(), key=lambda card: card.rank)

    def length(self, suit, *seats):
        return sum(card.suit == SUITS.get(suit, suit) for seat in seats or [self.turn] for card in self.hands[seat])

    def lengths(self):
        return sorted(map(self.length, "SHDC"))

    def theirs(self, suit):
        return self.length(suit, self.turn.left, self.turn.right)

    def above(self, card, *seats):
        seats = seats or (self.turn.left, self.turn.right)
        return [c for seat in seats for c in self.hands[seat] if c.suit is card.suit and c.rank > card.rank]

    def best(self, *more):
        cards = [*self.trick, *more]
        return max(cards, key=lambda card: (card.suit is self.trump, card.suit is cards[0].suit, card.rank))

    def wins(self, card):
        return self.best(card) is card

    def winner(self):
        return self.play.position.leader.after(self.trick.index(self.best()))

    def speaks_of(self, has):
        return has == ("You have" if self.turn is self.facing else f"{self.turn.full_name} has")

    def short(self):
        needed = self.play.contract.tricks_needed
        return needed - self.play.declarer_tricks if self.declaring else 14 - needed - self.play.defender_tricks

    def shown(self, measure):
        return self.made[-2].picture.range(measure)

    def void(self, has, suit):
        return self.speaks_of(has) and self.trick[0].suit == SUITS[suit] and not self.length(suit)

    def hinted(self, suit):
        return (self.hint.suit if self.play else self.hint.strain) == SUITS[suit]


def card(text):
    return ot.Card(text)


# fmt: off
PREMISES = {
    "You have {N} high-card points?(?:; an average hand has 10)?": lambda m, n: m.hcp == n,
    "Nobody has opened": lambda m: not m.acts,
    "An opening bid takes about 13 points, counting shape":
        lambda m: m.hint == "P" and ot.total_points.of(ot.Hand(m.hand)) < 13,
    "Your shape is good, but you have too few high cards .*": lambda m: m.hint == "P" and m.hcp < 12,
    "Your shape makes up for the high cards that you lack": lambda m: m.hint.level == 1 and m.hcp < 12,
    "Your hand is balanced, and a bid in no trumps .*":
        lambda m: ot.balanced(ot.Hand(m.hand)) and m.hint.strain == "NT",
    "You have enough to open": lambda m: m.hint.is_bid and not m.acts,
    "You have enough to open, and the longest suit comes first": lambda m: m.length(m.hint.strain) == m.lengths()[-1],
    "With {N} {SUIT} and a weak hand, a high opening .*":
        lambda m, n, suit: m.length(suit) == n and m.hcp < 12 and m.hinted(suit) and m.hint.level > 1,
    "{SEAT} opened {CALL}, and your side has not come in":
        lambda m, seat, call: not m.ours and (m.acts[0].seat.full_name, m.acts[0].call.symbol) == (seat, call),
    "The bidding is high already: .*": lambda m: m.hint == "P" and m.last_bid.level >= 3,
    "Coming in takes a good long suit, .*": lambda m: m.hint == "P",
    "A long suit is the usual reason to come in, and you have {N} {SUIT}":
        lambda m, n, suit: m.length(suit) == n >= 5 and m.hinted(suit),
    "Partner has only passed, and you now face {SEAT}'s {CALL}":
        lambda m, seat, call: not m.partners and (m.acts[-1].seat.full_name, m.acts[-1].call.symbol) == (seat, call),
    "Partner may have very little, .*": lambda m: m.hint == "P" and not m.partners,
    "Partner's {CALL}: MEANING": lambda m, call: m.partners[-1].call.symbol == call,
    "That is a message, and not a wish to play there": lambda m: m.made[-2].artificial and m.hint != "P",
    "It is forcing: do not pass": lambda m: m.made[-2].forcing and m.made[-1].call == "P" != m.hint,
    "By partner's calls your side has at least {N} points, and a slam needs about 33":
        lambda m, n: n == m.hcp + m.shown(ot.hcp)[0] >= 33 and m.hint.is_bid,
    "By partner's calls your side has at least {N} points, and game needs about 25":
        lambda m, n: n == m.hcp + m.shown(ot.hcp)[0] >= 25 and m.hint.is_bid,
    "By partner's calls your side has at most {N} points, and game needs about 25":
        lambda m, n: n == m.hcp + m.shown(ot.hcp)[1] < 25 and m.hint == "P",
    "By partner's calls your side has at least {N} {SUIT}, and eight make a good trump suit":
        lambda m, n, suit: n == m.length(suit) + m.shown(getattr(ot, suit))[0] >= 8 and m.hinted(suit),

    "You need {N} more tricks? to (make|beat) the contract":
        lambda m, n, aim: n == m.short() <= len(m.hand) and m.declaring == (aim == "make"),
    "You have (made|beaten) the contract; .*": lambda m, aim: m.short() <= 0 and m.declaring == (aim == "made"),
    "The contract can no longer be (made|beaten), .*":
        lambda m, aim: m.short() > len(m.hand) and m.declaring == (aim == "made"),
    "You have touching honours in {SUIT}, and the top one is a good lead":
        lambda m, suit: m.hinted(suit) and not m.above(m.hint, m.turn) and m.hint.rank > 10
        and any(c.suit is m.hint.suit and c.rank == m.hint.rank - 1 for c in m.hand),
    "Partner has bid {SUIT}, and partner's suit is usually a good lead":
        lambda m, suit: m.hinted(suit) and any(choice.call.strain == SUITS[suit] for choice in m.partners),
    "A trump lead can cut down dummy's ruffs": lambda m: m.hint.suit is m.trump,
    "You have a singleton in {SUIT}: leading it may bring you a ruff":
        lambda m, suit: m.hinted(suit) and m.length(suit) == 1 and m.length(m.trump),
    "Against no trumps, lead a long suit to set it up: you have {N} {SUIT}":
        lambda m, n, suit: m.trump == "NT" and m.hinted(suit) and m.length(suit) == n == m.lengths()[-1],
    "Dummy's cards are shown after your lead": lambda m: not m.play.cards,
    "Partner has shown out of {SUIT}, and may be able to ruff one":
        lambda m, suit: m.hinted(suit) and not m.length(suit, m.turn.partner) and m.trump != "NT",
    "No other hand has a card in {SUIT} above your {CARD}":
        lambda m, _, top: card(top) is m.hint and not m.above(m.hint) and not m.above(m.hint, m.turn.partner),
    "Partner has led {SUIT}, and it is often right to return partner's suit":
        lambda m, suit: m.hinted(suit)
        and any(t.leader is m.turn.partner and t.cards[0].suit == SUITS[suit] for t in m.play.tricks),
    "The opponents still have {N} trumps?": lambda m, n: m.theirs(m.trump) == n > 0,
    "The opponents have no trumps left": lambda m: m.trump != "NT" and not m.theirs(m.trump),
    "Drawing trumps stops them ruffing your winners": lambda m: m.hint.suit is m.trump and m.theirs(m.trump),
    "{SEAT} has no {SUIT}, and can ruff one":
        lambda m, seat, suit: m.hinted(suit) and not m.length(suit, ot.Seat(seat)) and m.length(m.trump, ot.Seat(seat)),
    "The opponents have no card in {SUIT} above the {CARD}":
        lambda m, _, top: card(top) is m.hint and not m.above(m.hint),
    "You have more {SUIT} than they do, but they have the highest: drive it out":
        lambda m, suit: m.hinted(suit) and m.length(suit, m.turn, m.turn.partner) > m.theirs(suit)
        and m.above(max([m.hint, *m.above(m.hint, m.turn, m.turn.partner)])),
    "You have {N} {SUIT} to their {N}, so small ones may win tricks":
        lambda m, n, suit, out: m.hinted(suit) and m.length(suit, m.turn, m.turn.partner) == n > out == m.theirs(suit),
    "{SEAT}'s {CARD} is winning": lambda m, seat, best: (m.winner().full_name, m.best()) == (seat, card(best)),
    "You must follow with {SUIT}": lambda m, suit: m.trick[0].suit == SUITS[suit] and m.length(suit),
    "{HAS} only trumps left, and must play one": lambda m, has: m.speaks_of(has) and m.length(m.trump) == len(m.hand),
    "{HAS} no {SUIT}: discard a card that you can spare": lambda m, *void: m.void(*void) and m.hint.suit is not m.trump,
    "{HAS} no {SUIT}, and can (ruff|overruff)":
        lambda m, has, suit, how: m.void(has, suit) and m.wins(m.hint)
        and (m.best().suit is m.trump) == (how == "overruff"),
    "{HAS} no {SUIT}, and may play any card": lambda m, *void: m.void(*void),
    "{HAS} only one card in {SUIT}": lambda m, has, suit: m.speaks_of(has) and m.length(suit) == len(m.legal) == 1,
    "The trick is your side's already":
        lambda m: len(m.trick) == 3 and m.winner() is m.turn.partner and not m.wins(m.hint),
    "The opponents have no higher card in {SUIT}, so there is no need to beat it":
        lambda m, _: m.winner() is m.turn.partner and not m.above(m.best()) and not m.wins(m.hint),
    "{HAS} no card that beats it": lambda m, has: m.speaks_of(has) and not any(map(m.wins, m.legal)),
    "{HAS} no card that beats it, so play low":
        lambda m, has: m.speaks_of(has) and not any(map(m.wins, m.legal)) and m.hint is m.legal[0],
    "Win the trick as cheaply as you can":
        lambda m: len(m.trick) == 3 and m.winner() is not m.turn.partner and m.hint is next(filter(m.wins, m.legal)),
    "Covering an honour with an honour .*": lambda m: len(m.trick) == 1 and m.hint.rank > m.trick[0].rank >= 10,
    "Second hand usually plays low": lambda m: len(m.trick) == 1 and m.hint is m.legal[0],
    "Third hand plays high": lambda m: len(m.trick) == 2 and m.hint is m.legal[-1] and m.wins(m.hint),
    "Third hand plays high, with the lowest of cards that are equals":
        lambda m: len(m.trick) == 2 and m.wins(m.hint) and m.above(m.hint) == m.above(m.legal[-1]),
}
# fmt: on
_PATTERNS = {words: re.compile(words.format(**PARTS)) for words in PREMISES}


def checked(comment, moment):
    """The premises that the comment rests on. An unknown sentence, or an untrue one, fails."""
    if moment.partners and not moment.play:
        comment = comment.replace(moment.partners[-1].meaning, "MEANING.")
    used = []
    for sentence in comment.removesuffix(".").split(". "):
        found = [(words, match) for words, pattern in _PATTERNS.items() if (match := pattern.fullmatch(sentence))]
        assert len(found) == 1, sentence
        words, match = found[0]
        parts = [int(part) if part.isdecimal() else part for part in match.groups()]
        assert PREMISES[words](moment, *parts), (sentence, moment.hint, moment.turn, moment.hands)
        used.append(words)
    return used
