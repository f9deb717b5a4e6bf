"""Following suit: second, third and fourth hand."""

from __future__ import annotations

from ..ranks import ACE, JACK, KING, NINE, TEN, above, below, bottom, equals, masters, promotable, top
from .combinations import Combination
from .declaring import sure_tricks
from .sight import LEFT, ME, PARTNER, RIGHT, Advice, Sight, advise, rank_of

Play = tuple[int, str]  # a rank of the suit led, and why


def follow(sight: Sight) -> Advice:
    held = sight.mine[sight.led]
    if held.bit_count() == 1:
        return advise(sight.led, top(held), "The only card in the suit led.")
    if not sight.beating(ME, sight.led):
        rank, reason = _low(sight)
    elif len(sight.trick) == 3:
        rank, reason = _fourth(sight)
    elif sight.declaring:
        rank, reason = _declarer_second(sight) if len(sight.trick) == 1 else _declarer_third(sight)
    else:
        rank, reason = _defender_second(sight) if len(sight.trick) == 1 else _defender_third(sight)
    return advise(sight.led, rank, reason)


def _low(sight: Sight) -> Play:
    held = sight.mine[sight.led]
    if sight.partner_winning:
        return bottom(held), "Plays low, as partner's card is winning."
    return bottom(held), "Cannot win the trick, so plays low."


def _fourth(sight: Sight) -> Play:
    if sight.partner_winning:
        return _low(sight)
    if _holds_up(sight):
        return bottom(sight.mine[sight.led]), "Holds up the only stopper, to cut the defenders apart."
    return bottom(sight.beating(ME, sight.led)), "Wins as cheaply as possible."


def _holds_up(sight: Sight) -> bool:
    """The rule of seven: duck that many rounds, less the cards that the two hands were dealt."""
    suit = sight.led
    both = sight.mine[suit] | sight.partners[suit]
    lone_stopper = sight.beating(ME, suit) == sight.winners(suit) == masters(both, sight.theirs[suit])
    if not sight.declaring or sight.trump is not None or not lone_stopper or sight.winners(suit).bit_count() != 1:
        return False
    early = len(sight.view.tricks) == sight.rounds(suit) + 1 and sight.rounds(suit) < 2
    second_stopper = promotable(both, sight.theirs[suit]) and both.bit_count() > 3
    return early and not second_stopper and both.bit_count() + 3 * sight.rounds(suit) < 7 and _must_give_up_lead(sight)


def _must_give_up_lead(sight: Sight) -> bool:
    return sure_tricks(sight) < sight.needed


def _defender_second(sight: Sight) -> Play:
    suit, lead = sight.led, rank_of(sight.trick[0])
    held, beating, third = sight.mine[suit], sight.beating(ME, suit), sight.may[LEFT][suit]
    sure = masters(beating, third)
    if sure and not sight.ruffs(LEFT, suit):
        now_or_never = sight.trump not in (None, suit) and (sight.rounds(suit) or not sight.may[RIGHT][suit])
        if sight.needed == 1 or now_or_never or sure.bit_count() > 1 or lead >= TEN or not third:
            return bottom(sure), "Takes the trick while it is there."
        if sight.dummy == LEFT and bottom(sure) <= JACK:
            return bottom(sure), "Wins cheaply, as dummy cannot beat it."
    touching = equals(sight.may[RIGHT][suit], lead, held | third) if sight.dummy == RIGHT else 0
    guarded = sight.dummy == LEFT and held.bit_count() > third.bit_count() + 1
    if lead >= TEN and not touching and not guarded and (suit != sight.trump or held.bit_count() == 2):
        return bottom(beating), "Covers an honour with an honour, to promote a lower card."
    sequence = equals(beating, top(held), sight.theirs[suit])
    if sequence.bit_count() > 1 + (top(held) < KING) and top(held) >= JACK:
        return bottom(sequence), "Splits touching honours, to make sure of a trick."
    return bottom(held), "Second hand plays low."


def _defender_third(sight: Sight) -> Play:
    suit = sight.led
    beating, fourth = sight.beating(ME, suit), sight.may[LEFT][suit]
    best, high = rank_of(sight.best), top(beating)
    if sight.partner_winning:
        gains = below(above(fourth, best), high)
        if not gains or (best >= TEN and sight.dummy == RIGHT and not masters(beating, sight.theirs[suit])):
            return _low(sight)
    if sight.dummy == RIGHT and best < NINE:
        trapped = top(below(sight.may[RIGHT][suit], high))
        lower = below(beating, trapped)
        if trapped >= JACK and top(lower) >= trapped - 2 + (sight.trump is not None and high == ACE):
            return bottom(equals(lower, top(lower), fourth)), "Keeps the higher honour to capture dummy's."
    cheapest = bottom(equals(beating, high, fourth))
    if cheapest == high:
        return high, "Third hand plays high."
    return cheapest, "Third hand plays high, with the lowest card that does the same work."


def _declarer_second(sight: Sight) -> Play:
    suit, lead = sight.led, rank_of(sight.trick[0])
    held, beating, third = sight.mine[suit], sight.beating(ME, suit), sight.may[LEFT][suit]
    opposite = sight.beating(PARTNER, suit)
    sure, second_best = masters(beating, third), promotable(beating, third)
    low = bottom(held), "Second hand plays low, as the other hand plays last."
    if sight.ruffs(PARTNER, suit) and not sure:
        return low
    if sure_opposite := masters(opposite, third):
        if sure and (held.bit_count() < sight.partners[suit].bit_count() or bottom(sure) < bottom(sure_opposite) - 2):
            return bottom(sure), "Wins in the shorter hand, or the cheaper one."
        if second_best and (held.bit_count() == 2 or second_best.bit_count() > 1):
            return bottom(second_best), "Tries the honour while the other hand still guards the suit."
        return low
    if sure:
        if second_best and sight.partners[suit].bit_count() > 1 and _must_give_up_lead(sight) and sure.bit_count() == 1:
            return bottom(second_best), "Finesses against the leader."
        if sure.bit_count() == 1 and lead < TEN and promotable(opposite, third):
            return low
        if _holds_up(sight):
            return bottom(held), "Holds up the only stopper, to cut the defenders apart."
        return bottom(sure), "Wins the trick."
    if lead >= TEN and not opposite:
        return bottom(beating), "Covers an honour with an honour, to promote a lower card."
    if second_best and (not promotable(opposite, third) or second_best.bit_count() > 1) and top(opposite) < TEN:
        return bottom(second_best), "Plays the honour, hoping that the leader has the higher one."
    if not opposite and top(beating) >= NINE:
        return bottom(equals(beating, top(beating), third)), "Plays high, as the other hand cannot help."
    return low


def _declarer_third(sight: Sight) -> Play:
    suit, lead = sight.led, rank_of(sight.trick[0])
    held, beating, fourth = sight.mine[suit], sight.beating(ME, suit), sight.may[LEFT][suit]
    if sight.partner_winning and not above(fourth, lead):
        if not sight.partners[suit] and masters(held, sight.theirs[suit]).bit_count() > 2:
            return bottom(beating), "Overtakes, to run the suit."
        return _low(sight)
    # The suit as it lay before the trick, when the choice between a finesse and the drop was made.
    second = 1 << rank_of(sight.trick[1]) if sight.trick[1].suit.number == suit else 0
    before = Combination(sight.partners[suit] | 1 << lead, held, sight.theirs[suit] | second)
    sure = masters(beating, fourth)
    can_ruff = suit != sight.trump and not sight.partners[suit] and sight.trumps(PARTNER)
    needless = can_ruff or sure_tricks(sight) >= sight.tricks_left
    no_finesse = before.runs or not second
    if sure and (no_finesse or needless or top(second) > top(fourth)):
        return bottom(sure), "Wins as cheaply as is safe."
    if (
        sight.partner_winning
        and lead >= NINE
        and (before.honour_to_run() is not None or not below(fourth, top(held)) >> lead)
    ):
        return bottom(held), "Lets the lead run, as a finesse."
    if (exact := before.third_card(lead)) is not None and beating >> exact & 1:
        return exact, "Wins as cheaply as is safe." if sure >> exact & 1 else "Finesses, as the suit's odds advise."
    finesse = before.finesse()
    if finesse is not None and beating >> finesse & 1:
        return finesse, "Finesses, hoping that the missing honour is on the right."
    if sure:
        return bottom(sure), "Wins as cheaply as is safe."
    cheapest = bottom(equals(beating, top(beating), fourth))
    if sight.partner_winning and not below(above(fourth, lead), cheapest):
        return _low(sight)
    return cheapest, "Third hand plays high, to force out a higher card."
