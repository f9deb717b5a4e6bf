"""Seeded input in DDS's terms, sound and damaged, and answers in a form that can be compared."""

from overtrick.bench.samples import random_deal, random_position, redealt
from overtrick.model.cards import SUITS
from overtrick.model.layouts import layout_text

STRAINS = (*SUITS, "NT")


def holdings(bits):
    return [[(hand >> 16 * suit.number & 0x1FFF) << 2 for suit in SUITS] for hand in bits]


def card_pair(card):
    return SUITS.index(card.suit), card.rank


def board_of(position, as_text=False):
    hands = layout_text(position.bits) if as_text else holdings(position.bits)
    return STRAINS.index(position.strain), position.leader.number, [*map(card_pair, position.trick)], hands


def any_position(rng, most=7):
    return random_position(rng, random_deal(rng, rng.randint(1, most)), rng.randrange(4))


def samples(rng, tricks, count):
    """Text boards on which second hand, who sees two of the hands, is to play."""
    seen = random_position(rng, random_deal(rng, tricks), 1)
    return [(*board_of(seen)[:3], layout_text(redealt(rng, seen))) for _ in range(count)]


def arguments_of(board):
    """As dds3 takes it."""
    strain, leader, trick, hands = board
    suits, ranks = zip(*[*trick, (0, 0), (0, 0), (0, 0)][:3], strict=True)
    return {
        "remain_cards": hands,
        "trump": strain,
        "first": leader,
        "current_trick_suit": suits,
        "current_trick_rank": ranks,
    }


def listed_cards(answer):
    """One of dds3's answers, as `calls.cards_in` gives it."""
    rows = list(zip(answer["suit"], answer["rank"], answer["equals"], answer["score"], strict=True))
    return rows[: answer["cards"]] or answer["score"][0]


def in_any_order(cards):
    """Cards of one score may come in any order, but the best come first."""
    return cards if isinstance(cards, int) else ([card[3] for card in cards], sorted(cards))


def damaged(rng, board):
    """A binary board with one thing changed, which is nearly always a fault."""
    strain, leader, trick, hands = board
    trick, hands = list(trick), [list(hand) for hand in hands]
    seat, suit = rng.randrange(4), rng.randrange(4)
    match rng.randrange(9):
        case 0:
            strain = rng.choice([-1, 5])
        case 1:
            leader = rng.choice([-1, 4])
        case 2:
            trick = [*trick[:2], rng.choice([(4, 5), (-1, 5), (0, 1), (0, 15)])]
        case 3:
            trick = [(0, 0), *trick[:2]]
        case 4:
            hands[seat][suit] = rng.choice([1, 3, 1 << 15, 0xFFFFFFFF])
        case 5:
            hands[seat][suit] ^= 1 << rng.randint(2, 14)
        case 6:
            hands = [[rng.choice([0, 0x7FFC])] * 4] * 4
        case 7:
            hands[seat] = hands[seat - 2]
        case 8 if trick and hands[seat][trick[0][0]]:
            held = hands[seat][trick[0][0]]
            hands[seat][trick[0][0]] = held & (held - 1) | 1 << abs(trick[0][1]) % 15
    return strain, leader, trick, hands
