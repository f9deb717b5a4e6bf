"""A reader who checks a reason against the cards. It knows the words only, and shares no code with their writer."""

import re

import overtrick as ot

SYMBOLS, NAMES = "♣♦♥♠", ["club", "diamond", "heart", "spade"]
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
TEN, JACK, QUEEN, KING, ACE = range(10, 15)
_PARTS = {
    "CARDS": r"(the [♣♦♥♠]\w(?:(?:,| and| or) [♣♦♥♠]\w)*)",
    "CARD": r"([♣♦♥♠]\w+)",
    "LOOSE": r"(the [♣♦♥♠]\w|a (?:club|diamond|heart|spade|trump))",
    "SUIT": r"((?:club|diamond|heart|spade|trump))",
    "WHOSE": r"(your|dummy's|partner's)",
    "WHO": r"(North|East|South|West|dummy|declarer|partner|hand)",
    "NUMBER": f"({'|'.join(NUMBERS)})",
}


def compiled(pattern):
    return re.compile(re.sub("|".join(_PARTS), lambda part: _PARTS[part[0]], pattern))


def ranks(text):
    return ["23456789TJQKA".index(letter) + 2 for held in re.findall(r"[♣♦♥♠](\w+)", text) for letter in held]


class Scene:
    """The true deal, and what the player can know of it. Hands are 0 (to play), 1 (next), 2 and 3."""

    def __init__(self, deal, view, card, rival=None, gains=()):
        self.view, self.card, self.suit, self.rank, self.rival = view, card, card.suit.number, card.rank, rival
        self.seats = [view.turn.after(hand) for hand in range(4)]
        self.dummy = self.seats.index(view.declarer.partner)
        self.declares = view.seat is view.declarer
        self.trump = view.strain.number
        self.trick = list(view.played[len(view.played) // 4 * 4 :])
        self.led = (self.trick or [card])[0].suit.number
        self.gone = sum(1 << each.bit for each in view.played)
        self.hands, self.gains = self.unplayed(deal), [self.unplayed(each) for each in gains]
        self.deals, self.layouts = list(gains), []
        seen = [hand for hand in range(4) if self.seats[hand] is view.seat or (hand == self.dummy and view.played)]
        voids = {
            (trick.leader.after(place), trick.cards[0].suit.number)
            for trick in view.tricks
            for place, each in enumerate(trick.cards)
            if each.suit is not trick.cards[0].suit
        }
        hidden = [[r for hand in range(4) if hand not in seen for r in self.hands[hand][suit]] for suit in range(4)]
        self.may = [
            self.hands[hand]
            if hand in seen
            else [[] if (self.seats[hand], suit) in voids else sorted(hidden[suit]) for suit in range(4)] + [[]]
            for hand in range(4)
        ]
        self.own, self.far = self.hands[0][self.suit], self.may[2][self.suit]
        self.out = self.outstanding(self.suit)
        self.best = max(self.trick, key=self.power, default=None)
        self.heads = bool(self.trick) and self.power(card) > self.power(self.best)
        self.ours = len(self.trick) > 1 and self.trick[-2] is self.best
        self.next = self.may[1][self.led] if len(self.trick) < 3 else []  # what may yet follow against us

    def unplayed(self, deal):
        """Ranks, lowest first, by hand and suit; no trumps is a suit that nobody has."""
        left = [deal[seat].bits & ~self.gone for seat in self.seats]
        return [[[r for r in range(2, 15) if bits >> 16 * suit + r - 2 & 1] for suit in range(5)] for bits in left]

    def power(self, card):
        return card.rank * (100 if card.suit.number == self.trump else card.suit.number == self.led)

    def outstanding(self, suit):
        return sorted({*self.may[1][suit], *self.may[3][suit]})

    def suit_named(self, text):
        if symbol := re.search("[♣♦♥♠]", text):
            return SYMBOLS.index(symbol[0])
        return self.trump if "trump" in text else next(suit for suit in range(4) if NAMES[suit] in text)

    def hand_named(self, name):
        name = name.removesuffix("'s")
        view = self.view
        seats = {"dummy": view.declarer.partner, "declarer": view.declarer, "partner": view.seat.partner}
        return self.seats.index(view.seat if name in ("your", "hand") else seats.get(name) or ot.Seat(name))

    def is_it(self, text):
        return self.suit_named(text) == self.suit and ranks(text) in ([], [self.rank])

    def is_best(self, text):
        return text.removeprefix("the ") == self.best.symbol

    def holds(self, text, hand=0):
        return set(ranks(text)) <= set(self.may[hand][self.suit_named(text)])

    def keeps(self, text):
        return self.holds(text) and self.suit_named(text) == self.suit and self.rank not in ranks(text)

    def touch(self, low, high):
        others = [*self.out, *self.far, *(card.rank for card in self.trick if card.suit.number == self.suit)]
        return not any(min(low, high) < rank < max(low, high) for rank in others)

    def is_low(self):
        return self.suit == self.led and self.rank < TEN and self.touch(self.own[0], self.rank)

    def is_master(self, rank, suit=None):
        return all(rank > other for other in self.outstanding(self.suit if suit is None else suit))

    def would_win(self, rank):
        return self.best.suit.number == self.led and all(rank > other for other in [self.best.rank, *self.next])

    def can_ruff(self, hand, suit=None):
        return not self.may[hand][self.suit if suit is None else suit] and bool(self.may[hand][self.trump])

    def is_overtaken(self):
        """By whatever declarer plays from his other hand."""
        other = [(suit, rank) for suit in range(4) for rank in self.hands[2][suit] if suit == self.led or not self.far]
        beats = all(rank > self.rank if suit == self.suit else suit == self.trump for suit, rank in other)
        return self.declares and len(self.trick) < 2 and beats

    def is_ruff(self, verb):
        is_over = self.best.suit.number == self.trump
        return self.led != self.suit == self.trump and self.heads and (verb == "overruff") == is_over

    def is_thrown(self, text):
        return self.is_it(text) and self.suit not in (self.led, self.trump)

    def leads(self, text=None):
        return not self.trick and (text is None or self.is_it(text))

    def cashes(self, text):
        return self.leads(text) and self.is_master(self.rank)

    def has_loser(self, hand, suit):
        tops = [rank for rank in self.hands[0][suit] + self.hands[2][suit] if self.is_master(rank, suit)]
        return len(tops) < len(self.hands[hand][suit]) and bool(self.outstanding(suit))

    def leaders(self):
        return [self.seats.index(trick.leader) for trick in self.view.tricks if trick.cards[0].suit is self.card.suit]

    def often(self, test):
        """In a good part of the layouts where the card gains."""
        return 3 * sum(map(test, self.gains)) >= len(self.gains) > 0

    def position(self, deal):
        view = self.view
        return ot.Play(deal, view.contract, view.declarer, [*view.played, self.card]).position


def finesses(s, verb, card, who, missing):
    rank = ranks(card)[0]
    is_ours = s.is_it(card) and s.heads if verb == "finesse" else s.is_best(card) and s.ours and not s.heads
    caught = all(rank < each < s.own[-1] and each in s.may[3][s.suit] and each in s.next for each in ranks(missing))
    return s.declares and is_ours and caught and not (len(s.trick) == 1 and s.can_ruff(2)) and s.hand_named(who) == 3


def offers_finesse(s, lowest, missing):
    return s.leads() and all(lowest < each < s.far[-1] and each in s.may[1][s.suit] for each in ranks(missing))


def drives_out(s, card, missing):
    ours = sorted(s.own + s.far if s.declares else s.own)
    higher = ranks(missing)
    return s.leads(card) and sorted(higher) == [rank for rank in s.out if rank > ours[-len(higher) - 1]]


def kills_entry(s, card, entry, long):
    dummy, long = s.hands[s.dummy], s.suit_named(long)
    is_forced = len(dummy[s.suit]) == 1 or [rank for rank in s.out if rank > s.rank] == ranks(entry)
    others = [suit for suit in range(4) if suit not in (s.suit, long) and dummy[suit]]
    beaten = all(max(s.may[0][suit] + s.may[2][suit], default=0) > dummy[suit][-1] for suit in others)
    return s.leads(card) and s.holds(entry, s.dummy) and is_forced and len(dummy[long]) >= 4 and beaten


def throws_in(s, card, who):
    def is_thrown_in(position):
        if position.trick:
            values = ot.card_values(position, threads=1)
            return any(is_thrown_in(position.after(each)) for each in values if values[each] == max(values.values()))
        hand = s.seats.index(position.leader)
        ours = position.tricks_left - max(ot.card_values(position, threads=1).values())
        alone = [ot.Position(ot.Deal.from_bits(position.bits), position.strain, s.seats[each]) for each in (0, 2)]
        is_victim = hand % 2 and (who == "a defender" or hand == s.hand_named(who))
        return bool(is_victim) and all(max(ot.card_values(each, threads=1).values()) < ours for each in alone)

    return s.is_it(card) and 5 * sum(map(is_thrown_in, map(s.position, s.deals))) >= len(s.deals) > 0


def squeezes(s, card, who=None, *suits):
    """Whatever the victim throws, one of our cards in that suit has fewer rounds to wait."""

    def guards(hands, hand, suit):
        ours, length = sorted(hands[0][suit] + hands[2][suit]), len(hands[hand][suit])
        rounds = max(len(hands[0][suit]), len(hands[2][suit]))
        return length <= rounds and hands[hand][suit][-1] > ours[-length]

    def is_squeezed(hands, hand):
        held = [suit for suit in range(4) if hands[hand][suit]]
        is_named = not who or (hand == s.hand_named(who) and len(held) >= 2 and s.suit_named(suits[0]) in held)
        return is_named and len(held) > 1 and s.suit not in held and all(guards(hands, hand, suit) for suit in held)

    return s.leads(card) and s.often(lambda hands: is_squeezed(hands, 1) or is_squeezed(hands, 3))


def uppercuts(s, card):
    def promotes(hands):
        over = [rank for rank in hands[1][s.trump] if rank > s.rank]
        return not hands[1][s.led] and bool(over) and any(rank < over[0] for rank in hands[2][s.trump])

    return s.is_it(card) and s.heads and s.led != s.suit == s.trump and s.often(promotes)


def strips(s, suit, _):
    suit = s.suit_named(suit)
    near, far = len(s.hands[0][suit]) - (s.suit == suit), len(s.hands[2][suit]) - (not s.trick)
    trumps = len(s.hands[0][s.trump]) - (s.suit == s.trump), len(s.hands[2][s.trump])
    return suit == s.led and near == 0 >= far and min(trumps) > 0 and not s.outstanding(s.trump)


def spot_card(s, which):
    lower = [rank for rank in s.own if rank < s.rank]
    is_low = which == "lowest"
    is_first = len(s.own) == s.view.hand.length(s.card.suit)
    return not s.declares and s.rank < TEN and is_low != bool(lower) and (is_first or not s.trick) and len(s.own) > 1


def is_agreed(s, name):
    own, place = s.own[::-1], s.own[::-1].index(s.rank) + 1
    below = own[place] if place < len(own) else 0
    return len(own) == s.view.hand.length(s.card.suit) and {
        "a singleton": len(own) == 1,
        "high-low from a doubleton": (len(own), place) == (2, 1),
        "top of a sequence": place == 1 and below == s.rank - 1,
        "top of an inner sequence": place == 2 and below == s.rank - 1 and own[0] > s.rank + 1,
        "ace from ace-king": (s.rank, below) == (ACE, KING),
        "king from ace-king": (own[0], s.rank) == (ACE, KING),
        "a low card from the ace may lose to a singleton": s.rank == ACE and s.trump < 4,
        "top of nothing": place == 1 and s.rank < TEN,
        "second highest from small cards": place == 2 and own[0] < TEN,
        "low from an honour": place == len(own) and own[0] >= JACK,
        "low from three": place == len(own) == 3,
        "third best": place == 3,
        "fourth best": place == 4,
        "fifth best": place == 5,
    }[name]  # fmt: skip


def bid_by_partner(s):
    auction = s.view.auction
    return any(auction.dealer.after(n) is s.seats[2] and call.strain is s.card.suit for n, call in enumerate(auction))


# fmt: off
_PREMISES = {
    "the only card that can be played": lambda s: len(s.view.legal_cards()) == 1,
    # Following suit
    "hold up the CARD": lambda s, a: s.keeps(a) and s.would_win(ranks(a)[0]) and not s.heads and not s.ours
        and len(s.trick) % 2,
    "duck a SUIT, keeping the CARD": lambda s, a, b: s.is_it(a) and s.keeps(b) and ranks(b)[0] > s.rank
        and (s.would_win(ranks(b)[0]) and not s.would_win(s.rank) if s.trick else s.is_master(ranks(b)[0])
             and not s.is_master(max([s.rank, *s.far]))),
    "(finesse|run) the CARD, playing WHO for CARDS": finesses,
    "(finesse|run) the CARD, now that WHO has shown out": lambda s, verb, a, who: s.hand_named(who) == 1
        and not s.next and (s.is_it(a) if verb == "finesse" else s.is_best(a))
        and any(ranks(a)[0] < rank < s.own[-1] for rank in s.hands[3][s.suit]),
    "go up with the CARD, refusing the finesse": lambda s, a: s.is_it(a) and s.would_win(s.rank)
        and any(low < rank < s.rank for rank in s.next for low in s.own + [s.best.rank] * s.ours if low >= s.best.rank),
    "unblock the CARD": lambda s, a: s.is_it(a) and not s.heads and s.rank > s.own[0] and bool(s.far),
    "overtake the CARD with the CARD, to (?:be in WHO|take the lead)": lambda s, a, b, who: s.is_best(a) and s.ours
        and s.is_it(b) and s.would_win(s.rank) and s.own[0] < s.best.rank and (not who or s.hand_named(who) == 0),
    "cover the CARD with the CARD": lambda s, a, b: s.is_best(a) and s.best.rank >= TEN and not s.ours and s.is_it(b)
        and s.heads,
    "play low under the CARD, keeping the CARD": lambda s, a, b: s.is_best(a) and not s.heads and s.keeps(b)
        and s.touch(s.own[0], s.rank) and ranks(b) > ranks(a),
    "win with the CARD": lambda s, a: s.is_it(a) and s.would_win(s.rank) and not s.is_overtaken(),
    "win with the CARD, keeping the CARD": lambda s, a, b: s.is_it(a) and s.would_win(s.rank) and s.keeps(b),
    "win with the CARD, though the CARD would do": lambda s, a, b: s.is_it(a) and s.keeps(b) and ranks(b) < ranks(a)
        and s.would_win(ranks(b)[0]),
    "put in the CARD, keeping the CARD": lambda s, a, b: s.is_it(a) and s.heads and s.keeps(b) and ranks(b) > ranks(a),
    "put up the CARD": lambda s, a: s.is_it(a) and s.heads and s.touch(s.rank, s.own[-1]) and s.rank > s.own[0],
    "play third hand high": lambda s: len(s.trick) == 2 and s.heads and s.touch(s.rank, s.own[-1]),
    "play third hand high, with the lowest card of CARD": lambda s, a: len(s.trick) == 2 and s.holds(a)
        and ranks(a)[-1] == s.rank and ranks(a)[0] == s.own[-1] and s.touch(s.rank, s.own[-1]),
    "split your CARD": lambda s, a: len(s.trick) == 1 and s.holds(a) and s.rank in ranks(a) and len(ranks(a)) > 1,
    "play low": lambda s: s.is_low(),
    "play (second hand )?low, keeping the CARD": lambda s, second, a: s.is_low() and s.keeps(a)
        and bool(second) == (len(s.trick) == 1),
    "play low, as WHOSE CARD is winning": lambda s, who, a: s.is_low() and s.ours and s.hand_named(who) == 2
        and s.is_best(a) and not s.heads and all(s.best.rank > rank for rank in s.next if s.best.suit is s.card.suit),
    "play low, as the trick has been ruffed": lambda s: s.is_low() and s.best.suit.number == s.trump != s.led,
    "play low, as (you|your hand|dummy) cannot beat the CARD": lambda s, who, a: s.is_low() and s.is_best(a)
        and s.own[-1] < s.best.rank and (who == "dummy") == (s.dummy == 0),
    "follow with the CARD": lambda s, a: s.is_it(a) and s.suit == s.led and bool(s.trick),
    "follow with the CARD, keeping the CARD": lambda s, a, b: s.is_it(a) and s.suit == s.led and s.keeps(b),
    "follow with the CARD: WHOSE SUITs are equals": lambda s, a, who, b: s.is_it(a) and s.is_it(b)
        and s.hand_named(who) == 0 and s.touch(s.own[0], s.own[-1]),
    # Ruffs and discards
    "(ruff|overruff)(?: a SUIT in WHO)?(?: with the CARD)?(?:, keeping the CARD)?": lambda s, verb, led, who, a, b:
        s.is_ruff(verb) and (not led or (s.suit_named(led), s.hand_named(who)) == (s.led, 0))
        and (not a or s.is_it(a)) and (not b or s.keeps(b)),
    "(ruff|overruff)(?: a SUIT in WHO)? with the CARD, too high to be overruffed": lambda s, verb, _, __, a:
        s.is_ruff(verb) and s.is_it(a) and all(rank < s.rank for rank in s.hands[1][s.trump]),
    "underruff with the CARD": lambda s, a: s.is_it(a) and s.led != s.suit == s.trump and not s.heads,
    "ruff with the CARD, an uppercut: an overruff may promote a trump for partner": uppercuts,
    "throw LOOSE": lambda s, a: s.is_thrown(a),
    "throw LOOSE on the CARD": lambda s, a, b: s.is_thrown(a) and s.is_best(b) and s.ours,
    "throw a losing SUIT on the CARD": lambda s, a, b: s.is_thrown(a) and s.is_best(b) and s.ours
        and s.has_loser(0, s.suit) and not s.is_master(s.rank),
    "throw LOOSE, and do not (ruff|overruff)": lambda s, a, verb: s.is_thrown(a) and not s.ours
        and 100 * max(s.hands[0][s.trump], default=0) > s.power(s.best)
        and (verb == "overruff") == (s.best.suit.number == s.trump),
    "throw LOOSE, keeping the CARD guarded": lambda s, a, b: s.is_thrown(a) and s.holds(b) and not s.is_it(b[0])
        and len(s.hands[0][s.suit_named(b)]) > sum(rank > ranks(b)[0] for rank in s.outstanding(s.suit_named(b))) > 0,
    "throw LOOSE, keeping as many SUITs as dummy": lambda s, a, b: s.is_thrown(a) and not s.is_it(b) and s.dummy % 2
        and len(s.hands[0][s.suit_named(b)]) == len(s.hands[s.dummy][s.suit_named(b)]),
    # Declarer's leads
    "lead LOOSE": lambda s, a: s.leads(a),
    "lead the CARD, which offers a finesse against CARDS": lambda s, a, b: s.is_it(a) and s.far[0] < s.rank
        and offers_finesse(s, s.rank, b),
    "lead towards WHOSE CARD, which offers a finesse against CARDS": lambda s, who, a, b: s.hand_named(who) == 2
        and s.holds(a, 2) and s.is_it(a[0]) and offers_finesse(s, ranks(a)[-1], b),
    "lead the CARD, for a ruffing finesse against the CARD": lambda s, a, b: s.leads(a) and s.can_ruff(2)
        and [rank for rank in s.out if rank > s.rank] == ranks(b) and s.holds(b, 1),
    "(draw|play) trumps: the defenders have NUMBER": lambda s, verb, count: s.leads("trump")
        and len(s.hands[1][s.trump] + s.hands[3][s.trump]) == NUMBERS.index(count)
        and (verb == "draw") == s.is_master(max([s.rank, *s.far])),
    "draw the last trump": lambda s: s.leads("trump") and len(s.out) == 1 and s.is_master(max([s.rank, *s.far])),
    "give up a trump, to get out the defenders' last": lambda s: s.leads("trump") and len(s.out) == 1
        and s.out[0] > max([s.rank, *s.far]),
    "give up a SUIT": lambda s, a: s.leads(a) and s.out[0] > max([s.rank, *s.far]) and not s.can_ruff(2),
    "lead LOOSE, which you can ruff in WHO": lambda s, a, who: s.leads(a) and s.hand_named(who) == 2 and s.can_ruff(2),
    "(cash|lead) LOOSE, so that the next SUIT can be ruffed in WHO": lambda s, verb, a, b, who: s.is_it(b)
        and (s.cashes(a) if verb == "cash" else s.leads(a)) and len(s.hands[s.hand_named(who)][s.suit]) == 1
        and bool(s.hands[s.hand_named(who)][s.trump]) and len(s.hands[s.hand_named(who) ^ 2][s.suit]) > 1,
    "cash the CARD, on which a loser can go from WHO": lambda s, a, who: s.cashes(a) and s.hand_named(who) == 2
        and not s.far and any(s.has_loser(2, suit) for suit in range(4) if suit != s.trump),
    "cash the CARD, the high card from the short hand first": lambda s, a: s.cashes(a) and len(s.own) < len(s.far),
    "cash the CARD": lambda s, a: s.cashes(a) and not s.can_ruff(1) and not s.can_ruff(3) and not s.is_overtaken(),
    "try the CARD, though declarer can probably ruff it": lambda s, a: s.cashes(a) and 2 * sum(
        not hand[s.suit] and bool(hand[s.trump]) for hand in (s.unplayed(deal)[s.dummy ^ 2] for deal in s.layouts)
    ) >= len(s.layouts) > 0,
    "cash the CARD: the defenders have no SUITs left": lambda s, a, b: s.leads(a) and s.is_it(b)
        and not s.hands[1][s.suit] + s.hands[3][s.suit],
    "lead the CARD, though WHO may ruff it": lambda s, a, who: s.cashes(a) and s.can_ruff(s.hand_named(who)),
    "lead LOOSE,? to drive out CARDS": drives_out,
    "lead to WHOSE CARD": lambda s, who, a: s.leads(a[0]) and s.hand_named(who) == 2 and s.holds(a, 2)
        and s.is_master(ranks(a)[-1]) and ranks(a)[-1] > s.rank,
    "lead towards WHOSE CARD": lambda s, who, a: s.leads(a[0]) and s.hand_named(who) == 2 and s.holds(a, 2)
        and ranks(a)[0] > s.rank,
    "(?:play|exit with) the CARD to throw (North|East|South|West|a defender) in for a helpful lead": throws_in,
    "(?:cash|lead) the CARD, playing for a squeeze": squeezes,
    "(?:cash|lead) the CARD, playing to squeeze WHO in (.*)": squeezes,
    # Defenders' leads
    "lead LOOSE for partner to ruff": lambda s, a: s.leads(a) and not s.hands[2][s.suit] and s.can_ruff(2),
    "lead LOOSE in the hope that partner can ruff": lambda s, a: s.leads(a)
        and s.often(lambda hands: not hands[2][s.suit] and bool(hands[2][s.trump])),
    "lead the CARD to knock out the CARD, dummy's entry to the SUITs": kills_entry,
    "lead LOOSE, though it may give a ruff and discard": lambda s, a: s.leads(a) and s.can_ruff(1) and s.can_ruff(3),
    "lead the CARD, which WHO must ruff or let win": lambda s, a, who: s.cashes(a) and s.can_ruff(s.hand_named(who)),
    "cash the CARD, for the setting trick": lambda s, a: s.cashes(a)
        and len(s.view.played) // 4 - s.view.declarer_tricks + s.view.contract.level == 7,
    "lead LOOSE, to leave dummy fewer for ruffing SUITs": lambda s, a, b: s.leads(a) and s.suit == s.trump
        and bool(s.hands[s.dummy][s.trump]) and len(s.hands[s.dummy][s.suit_named(b)]) < 2,
    "return partner's SUITs": lambda s, a: s.leads(a) and s.leaders()[0] == 2,
    "lead SUITs, partner's suit": lambda s, a: s.leads(a) and bid_by_partner(s),
    "lead SUITs, your longest suit": lambda s, a: s.leads(a) and len(s.own) > sorted(map(len, s.hands[0]))[-2],
    "go on with SUITs": lambda s, a: s.leads(a) and 0 in s.leaders(),
    "switch to SUITs": lambda s, a: s.leads(a) and not {0, 2} & set(s.leaders()) and bool(s.view.played),
    "(lead .*|switch .*), up to dummy's weakness": lambda s, a: is_true(s, a) and s.dummy == 3
        and s.hands[3][s.suit][-1] < TEN,
    "(lead .*|switch .*), through dummy's CARD": lambda s, a, b: is_true(s, a) and s.dummy == 1 and s.is_it(b[0])
        and s.holds(b, 1),
    # Remarks
    "that strips SUITs from both hands: a SUIT lead would give you a ruff and discard": strips,
    "trumps must wait": lambda s: s.leads() and s.suit != s.trump == s.rival.suit.number and bool(s.gains)
        and bool(s.outstanding(s.trump)),
    "otherwise a SUIT might be ruffed": lambda s, a: s.leads("trump") and s.suit_named(a) == s.rival.suit.number
        and s.often(lambda hands: any(not hands[h][s.suit_named(a)] and hands[h][s.trump] for h in (1, 3))),
    "that keeps WHO, the dangerous defender, off lead": lambda s, who: s.declares and bool(s.gains)
        and (s.hand_named(who) == 3 and (s.heads or s.ours) if s.trick
             else s.hand_named(who) == 1 and any(s.rank < rank < s.far[-1] for rank in s.out)
             and s.may[1][s.suit][-1] < s.far[-1]),
    "it is a safety play, which may cost an overtrick": lambda s: s.rival.suit is s.card.suit and s.is_safer,
    "the (lowest|higher|high) spot card shows an (even|odd) number of SUITs": lambda s, which, parity, a: s.is_it(a)
        and spot_card(s, which) and (parity == "odd") == len(s.own) % 2 and (parity == "odd") == (which == "lowest"),
    "the (lowest|higher|high) spot card (encourages|discourages) SUITs": lambda s, which, verb, a: s.is_it(a)
        and spot_card(s, which) and (verb == "discourages") == (which == "lowest"),
    "the (higher|high) spot card asks for SUITs": lambda s, which, a: spot_card(s, which)
        and s.suit_named(a) == max({0, 1, 2, 3} - {s.suit, s.trump}),
    "the lowest spot card shows no preference for SUITs over SUITs": lambda s, a, b: spot_card(s, "lowest")
        and [s.suit_named(b), s.suit_named(a)] == sorted({0, 1, 2, 3} - {s.suit, s.trump}),
}
# fmt: on
PREMISES = {compiled(pattern): premise for pattern, premise in _PREMISES.items()}


def is_true(scene, phrase, met=None):
    """A phrase that the reader does not know is an error. `met` counts those that it does."""
    for pattern, premise in PREMISES.items():
        if found := pattern.fullmatch(phrase):
            if met is not None:
                met[pattern] += 1
            return bool(premise(scene, *found.groups()))
    assert ": " in phrase, phrase
    deed, agreement = phrase.split(": ")
    return not scene.declares and is_true(scene, deed, met) and is_agreed(scene, agreement)


def _count(word):
    return NUMBERS.index(word)


def _holder(hands, scene, card):
    return next(hand[scene.suit_named(card)] for hand in hands if ranks(card)[0] in hand[scene.suit_named(card)])


# fmt: off
_OF_A_HAND = {  # `held` is the hand's cards in the suit that the words name
    "has no SUITs": lambda held, _: not held,
    "has a SUIT": lambda held, _: bool(held),
    "has at most NUMBER SUITs?": lambda held, count, _: len(held) <= _count(count),
    "has at least NUMBER SUITs?": lambda held, count, _: len(held) >= _count(count),
    "has exactly NUMBER SUITs?": lambda held, count, _: len(held) == _count(count),
    "has the CARD": lambda held, a: ranks(a)[0] in held,
    "has the CARD alone": lambda held, a: ranks(a) == held,
    "has the CARD with at most one other SUIT": lambda held, a, _: ranks(a)[0] in held and len(held) < 3,
    "has the CARD with at least NUMBER other SUITs?": lambda held, a, n, _: ranks(a)[0] in held
        and len(held) > _count(n),
    "has the CARD and CARD": lambda held, a, b: {*ranks(f"{a} {b}")} <= {*held},
    "has the CARD or CARD": lambda held, a, b: bool({*ranks(f"{a} {b}")} & {*held}),
    "has the CARD or CARD alone, or just those two": lambda held, a, b: bool(held) and {*held} <= {*ranks(f"{a} {b}")},
}
# fmt: on
_HAND_CLUES = {compiled(pattern): test for pattern, test in _OF_A_HAND.items()}


def clue_holds(scene, clue, deal):
    hands = scene.unplayed(deal)
    clue = re.sub(r"\bnow | left\b", "", clue)
    who, _, rest = clue.partition(" ")
    for pattern, test in _HAND_CLUES.items():
        if found := pattern.fullmatch(rest):
            return test(hands[scene.hand_named(who)][scene.suit_named(rest)], *found.groups())
    if found := re.fullmatch(r"\w+ are (no worse than )?(\d+)-(\d+)( or worse)?", clue):
        lengths = sorted(deal[scene.seats[hand]].length("CDHS"[scene.suit_named(clue)]) for hand in (1, 3))
        assert sum(lengths) == int(found[2]) + int(found[3])
        return (
            lengths[1] <= int(found[2])
            if found[1]
            else lengths[1] >= int(found[2])
            if found[4]
            else lengths[1] == int(found[2])
        )
    if found := re.fullmatch(r"the (..) (is bare|has at most one guard)", clue):
        return len(_holder(hands, scene, found[1])) <= (1 if found[2] == "is bare" else 2)
    first, joint, second = re.split(r",? (and|or) (?![♣♦♥♠]|worse|just)", clue)
    both = [clue_holds(scene, part, deal) for part in (first, f"{who} {second}" if second[:3] == "has" else second)]
    return all(both) if joint == "and" else any(both)
