"""Comments on the auction."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from overtrick.bidding import Choice
from overtrick.dealing import clubs, diamonds, hcp, hearts, spades
from overtrick.dealing.valuation import total_points
from overtrick.model import Call, Contract, Strain, View
from overtrick.model.cards import SUITS
from overtrick.model.wording import counted
from overtrick.scoring.points import GAME, points

_LENGTHS = {Strain.SPADES: spades, Strain.HEARTS: hearts, Strain.DIAMONDS: diamonds, Strain.CLUBS: clubs}
_OPENING, _GAME, _SLAM = 12, 25, 33  # high-card points


def on_the_auction(view: View, made: Sequence[Choice], hint: Call) -> Iterator[str]:
    first_call = len(made) < 4
    yield f"You have {counted(view.hand.hcp, 'high-card point')}{'; an average hand has 10' * first_call}."
    acts = [choice for choice in made if choice.call != "P"]
    partners = [choice for choice in acts if choice.seat is view.seat.partner]
    if not acts:
        yield "Nobody has opened."
        yield from _opening(view, hint)
    elif partners:
        yield from _with_partner(view, made, partners[-1], hint)
    elif any(choice.seat is view.seat for choice in acts):
        last = f"{acts[-1].seat.full_name}'s {acts[-1].call.symbol}"
        yield f"Partner has only passed, and you now face {last}."
        if hint == "P":
            yield "Partner may have very little, so it takes extra strength or length to go on alone."
    else:
        yield f"{acts[0].seat.full_name} opened {acts[0].call.symbol}, and your side has not come in."
        yield from _coming_in(view, hint)


def _opening(view: View, hint: Call) -> Iterator[str]:
    hand, lengths = view.hand, sorted(map(view.hand.length, SUITS))
    length = hand.length(hint.strain) if hint.strain in SUITS else 0
    if hint == "P":
        if hand.hcp < _OPENING and total_points.of(hand) < 13:
            yield "An opening bid takes about 13 points, counting shape."
        elif hand.hcp < _OPENING:
            yield "Your shape is good, but you have too few high cards to open at the one level."
    elif hint.strain is Strain.NOTRUMP and lengths[0] >= 2 and lengths[1] >= 3:
        yield "Your hand is balanced, and a bid in no trumps tells partner its strength at once."
    elif hint.level == 1 and hand.hcp >= _OPENING:
        longest = length == lengths[-1] > lengths[-2]
        yield f"You have enough to open{', and the longest suit comes first' * longest}."
    elif hint.level == 1 and total_points.of(hand) >= 13:
        yield "Your shape makes up for the high cards that you lack."
    elif hint.level > 1 and length >= 6 and hand.hcp < _OPENING:
        yield f"With {length} {_name(hint)} and a weak hand, a high opening takes away the opponents' room."


def _coming_in(view: View, hint: Call) -> Iterator[str]:
    assert view.auction.last_bid
    if hint == "P" and view.auction.last_bid.level >= 3:
        yield "The bidding is high already: coming in takes a strong hand or a very good suit."
    elif hint == "P":
        yield "Coming in takes a good long suit, or strength with the right shape."
    elif hint.strain in SUITS and (length := view.hand.length(hint.strain)) >= 5:
        yield f"A long suit is the usual reason to come in, and you have {length} {_name(hint)}."


def _with_partner(view: View, made: Sequence[Choice], partner: Choice, hint: Call) -> Iterator[str]:
    yield f"Partner's {partner.call.symbol}: {partner.meaning}"
    to_answer = partner is made[-2] and made[-1].call == "P" and hint != "P"
    if to_answer and partner.artificial and partner.call.is_bid:
        yield "That is a message, and not a wish to play there."
    if to_answer and partner.forcing:
        yield "It is forcing: do not pass."
    elif not partner.artificial and (words := _together(view, made[-2], hint)):
        yield words


def _together(view: View, partner: Choice, hint: Call) -> str | None:
    """What the two hands add up to, by all that partner's calls have shown."""
    last = view.auction.last_bid
    assert last
    least, most = (view.hand.hcp + int(limit) for limit in partner.picture.range(hcp))
    if hint.is_bid and least >= _SLAM and last.level < 6 and (hint.level >= 6 or not _is_game(hint)):
        return f"By partner's calls your side has at least {least} points, and a slam needs about {_SLAM}."
    if hint.is_bid and _GAME <= least < _SLAM and not _is_game(last):
        return f"By partner's calls your side has at least {least} points, and game needs about {_GAME}."
    if hint.strain in _LENGTHS:
        fit = view.hand.length(hint.strain) + int(shown := partner.picture.range(_LENGTHS[hint.strain])[0])
        if fit >= 8 and shown >= 2:
            return f"By partner's calls your side has at least {fit} {_name(hint)}, and eight make a good trump suit."
    if hint == "P" and most < _GAME and not _is_game(last):
        return f"By partner's calls your side has at most {most} points, and game needs about {_GAME}."
    return None


def _is_game(bid: Call) -> bool:
    contract = Contract(bid)
    return points(contract, contract.tricks_needed, False).contract >= GAME


def _name(bid: Call) -> str:
    assert bid.strain
    return bid.strain.full_name
