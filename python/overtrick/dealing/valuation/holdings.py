"""What one suit is worth. A holding is 13 bits, the two lowest; the dearer answers are remembered."""

from functools import cache

from ..terms import high_card_points

_RANKS = "23456789TJQKA"
TEN, JACK, QUEEN, KING, ACE = (1 << _RANKS.index(rank) for rank in "TJQKA")
HIGH_CARDS = ACE | KING | QUEEN | JACK
HONOURS = HIGH_CARDS | TEN

# In these patterns x is any further card. A holding takes the value of the first one that it contains.
_QUICK_TRICKS = ((2.0, "AK"), (1.5, "AQ"), (1.0, "A KQ"), (0.5, "Kx"))
_HONOUR_TRICKS = (
    (3.0, "AKQ"),
    (2.5, "AKJ AQJ"),
    (2.25, "AKT"),
    (2.0, "AK AQT KQJ"),
    (1.75, "AJT"),
    (1.5, "AQ KQT KJT"),
    (1.25, "AJx KQx"),
    (1.0, "A KQ KJx QJT"),
    (0.75, "KJ KT9"),
    (0.5, "Kx QJx QT9"),
    (0.25, "Qx JTx"),
)


@cache
def _parse(patterns: str) -> list[tuple[int, int]]:
    return [(sum(1 << _RANKS.index(rank) for rank in text.rstrip("x")), len(text)) for text in patterns.split()]


def _contains(holding: int, patterns: str) -> bool:
    for cards, length in _parse(patterns):  # noqa: SIM110 - this runs for each of 8,192 holdings
        if holding & cards == cards and holding.bit_count() >= length:
            return True
    return False


def _look_up(holding: int, table: tuple[tuple[float, str], ...]) -> float:
    return next((value for value, patterns in table if _contains(holding, patterns)), 0.0)


def aces(holding: int) -> int:
    return int(holding >= ACE)


def kings(holding: int) -> int:
    return int(bool(holding & KING))


def queens(holding: int) -> int:
    return int(bool(holding & QUEEN))


def jacks(holding: int) -> int:
    return int(bool(holding & JACK))


def tens(holding: int) -> int:
    return int(bool(holding & TEN))


def high_cards(holding: int) -> int:
    return (holding & HIGH_CARDS).bit_count()


def honours(holding: int) -> int:
    return (holding & HONOURS).bit_count()


@cache
def penalty_points(holding: int) -> int:
    """One for a singleton king, queen or jack, and for a queen or jack with a single low card."""
    if holding.bit_count() == 1:
        return int(bool(holding & (KING | QUEEN | JACK)))
    return int(holding.bit_count() == 2 and holding & HIGH_CARDS in (QUEEN, JACK))


@cache
def long_suit_points(holding: int) -> int:
    """Goren's extra for a rebid suit headed by the queen or better: 1 each for cards five and six, then 2 each."""
    length = holding.bit_count()
    return max(0, length - 4) + max(0, length - 6) if holding >= QUEEN else 0


@cache
def quick_tricks(holding: int) -> float:
    return _look_up(holding, _QUICK_TRICKS)


@cache
def honour_tricks(holding: int) -> float:
    """The tricks that the honours take in attack, by Amiga Bridge's table."""
    return _look_up(holding, _HONOUR_TRICKS)


@cache
def playing_tricks(holding: int) -> float:
    """The honours' tricks, and one for each card after the third."""
    return honour_tricks(holding) + max(0, holding.bit_count() - 3)


@cache
def winning_tricks(holding: int) -> int:
    """The cards left after giving up the lowest to each missing ace, king, queen and jack in turn."""
    left, won = holding.bit_count(), 0
    for card in (ACE, KING, QUEEN, JACK):
        if left:
            left -= 1
            won += bool(holding & card)
    return won + left


@cache
def losers(holding: int) -> int:
    """The losing-trick count: which of the ace, king and queen are missing, looking no deeper than the suit is long."""
    return sum(not holding & card for card in (ACE, KING, QUEEN)[: holding.bit_count()])


@cache
def is_stopped(holding: int) -> bool:
    return _contains(holding, "A Kx Qxx Jxxx")


@cache
def unguarded_points(holding: int) -> int:
    """The high-card points in a suit that they do not stop."""
    return 0 if is_stopped(holding) else high_card_points(holding)


def tenace_tricks(holding: int) -> float:
    """The half trick of ace-queen or a guarded king, which depends on where the missing honour lies."""
    return quick_tricks(holding) % 1


@cache
def is_rebiddable(holding: int) -> bool:
    """Six cards, or five with two of the ace, king, queen and jack."""
    return holding.bit_count() > 5 or (holding.bit_count() == 5 and high_cards(holding) >= 2)


@cache
def is_self_sufficient(holding: int) -> bool:
    """Good enough to be trumps with no help from partner."""
    length, tops = holding.bit_count(), high_cards(holding)
    if length == 6:
        return tops >= 3 or (honours(holding) >= 3 and high_card_points(holding) >= 7)
    if length > 6:
        return (tops >= 2 and high_card_points(holding) >= 4) or _contains(holding, "QJT")
    return _contains(holding, "AKQJx KQJTx AKQT9")
