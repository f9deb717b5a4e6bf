"""The core reads and writes PBN's notation, and leaves every other to Python."""

from random import Random

import overtrick as ot
from examples import G
from overtrick._core.scoring import deal_text, read_deal
from overtrick.bench.samples import random_deal


def hand_by_hand(text):
    """The same hands, by way of the reader of single hands."""
    first = ot.Seat(text[0])
    hands = {first.after(turn): ot.Hand(hand).bits for turn, hand in enumerate(text[2:].split(" "))}
    return tuple(hands[seat] for seat in ot.Seat)


def test_what_is_written_reads_back():
    rng = Random(1)
    for size in range(1, 14):
        deal = random_deal(rng, size)
        assert deal_text(deal.bits) == "N:" + " ".join(map(str, deal))
        assert read_deal(deal_text(deal.bits)) == deal.bits


def test_a_damaged_text_is_declined_or_read_as_its_hands_are():
    rng, read = Random(2), 0
    for _ in range(5000):
        letters = list(G)
        for _ in range(rng.randint(1, 2)):
            at = rng.randrange(len(letters))
            letters[at : at + rng.randint(0, 1)] = rng.choice([*"NESWnw:. -akt1029x\0♠\ud800", ""])
        text = "".join(letters)
        if (hands := read_deal(text)) and max(hand.bit_count() for hand in hands) <= 13:
            assert hands == hand_by_hand(text), text
            read += 1
    assert 200 < read < 2500
