"""Every phrase is read back against the cards, for good cards and for silly ones."""

import random
import re
from collections import Counter

import numpy as np
import pytest

import overtrick as ot
from card_premises import PREMISES, Scene, clue_holds, is_true
from overtrick.robots.cards import Comparison, study_cards
from overtrick.robots.reasons import FACTS, Moment, explain_card, facts, what_it_does, why_better
from overtrick.robots.reasons.narration import play_in_words
from overtrick.robots.style import checked_style

SYSTEM = ot.system("sayc")


def layouts_for(deal, view, count, rng):
    """The hidden cards shuffled by swaps that keep every hand out of the suits that it has shown out of."""
    hands = {seat: [card for card in deal[seat] if card not in view.played] for seat in ot.Seat}
    hidden = [seat for seat in ot.Seat if seat not in (view.seat, view.declarer.partner)]
    turns = [(t.leader.after(n), t.cards[0].suit, card) for t in view.tricks for n, card in enumerate(t.cards)]
    voids = {(seat, led) for seat, led, card in turns if card.suit is not led}
    one, other = (hands[seat] for seat in hidden)
    deals = []
    for _ in range(count):
        for _ in range(3 * len(one)):
            i, j = rng.randrange(len(one)), rng.randrange(len(other))
            if (hidden[0], other[j].suit) not in voids and (hidden[1], one[i].suit) not in voids:
                one[i], other[j] = other[j], one[i]
        played = {seat: [card for who, _, card in turns if who is seat] for seat in ot.Seat}
        deals.append([sum(1 << card.bit for card in hands[seat] + played[seat]) for seat in ot.Seat])
    return np.array(deals, np.uint64)


def solved(view, layouts):
    """Each card's tricks for its side in the whole deal."""
    gone = np.uint64(sum(1 << card.bit for card in view.played))
    done = len(view.played) // 4
    trick = view.played[4 * done :]
    values = ot.card_values_array(layouts & ~gone, view.strain, view.turn.after(-len(trick)), trick, threads=1)
    won = view.declarer_tricks if view.seat is view.declarer else done - view.declarer_tricks
    return {card: values[:, card.number] + won for card in view.legal_cards()}


def comparison(layouts, tricks, card, rival):
    return Comparison(layouts, np.full(len(layouts), 1 / len(layouts)), tricks[card], tricks[rival], 0, 0, False)


def goal_of(view):
    return view.contract.tricks_needed if view.seat is view.declarer else 14 - view.contract.tricks_needed


def check_deed(deal, view, card, met, rival=None, found=None):
    rows = [] if not found else found.layouts[found.tricks > found.other_tricks] if rival else found.layouts
    gains = [ot.Deal.from_bits(row.tolist()) for row in rows]
    scene, text = Scene(deal, view, card, rival, gains), what_it_does(view, card, SYSTEM, rival, found)
    if found:
        scene.layouts = [ot.Deal.from_bits(row) for row in found.layouts.tolist()]
        makes, rival_makes = found.tricks >= goal_of(view), found.other_tricks >= goal_of(view)
        scene.is_safer = makes.sum() > rival_makes.sum() and (makes & (found.tricks < found.other_tricks)).any()
    for phrase in text[:-1].split(". "):
        assert is_true(scene, phrase[0].lower() + phrase[1:], met), f"{card}: {text}\n{deal}\n{view!r}"
    return text


def check_comparison(deal, view, card, rival, found):
    text, scene = why_better(view, card, rival, found), Scene(deal, view, card)
    ours, theirs, goal = found.tricks.astype(int), found.other_tricks.astype(int), goal_of(view)
    if not text:
        assert not (ours > theirs).any()
        return text
    aims = "saves the contract|beats the contract|gains a trick|gains two tricks or more"
    prices = "costs it|lets it make|does worse|loses one"
    aim, gain, never, loss = re.fullmatch(
        rf"Compared with the {rival.symbol}, the {card.symbol} ({aims}) (.*?)"
        rf"(?:(?:; it|, and) (never |hardly ever )?(?:{prices}) ?(.*))?\.",
        text,
    ).groups()
    if "contract" in aim:
        assert ("saves" in aim) == (view.seat is view.declarer)
        ours, theirs = ours >= goal, theirs >= goal
    else:
        assert ("two" in aim) == (2 * (ours == theirs + 1).sum() < (ours > theirs).sum())
    assert (ours < theirs).any() == bool(loss or never == "hardly ever ")
    assert not never or (ours < theirs).mean() < 0.02
    layouts = [ot.Deal.from_bits(row) for row in found.layouts.tolist()]
    for words, happens in ((gain, ours > theirs), (loss, ours < theirs)):
        if not words or words in ("in every layout tried", "as the cards lie"):
            assert not words or happens.all()
            continue
        exact, percent, loose = re.fullmatch(
            r"(?:when (.*) \()?(\d+)%(?:\)| of the time(?:, mostly when (.*))?)", words
        ).groups()
        assert abs(int(percent) - 100 * happens.mean()) <= 1, text
        if exact or loose:
            holds = np.array([clue_holds(scene, exact or loose, each) for each in layouts])
            assert holds[happens].mean() > max(2 / 3, holds[~happens].mean()), text
            assert loose or min(holds[happens].mean(), happens[holds].mean()) > 0.85, text
    return text


@pytest.fixture(scope="module")
def positions():
    """Boards played by the quick robot, but with one card in five at random, so that odd endings arise too."""
    rng, robot, found = random.Random(1), ot.Robot(SYSTEM, level="quick", seed=1), []
    for deal in ot.generate(36, seed=22):
        auction = SYSTEM.bid(deal)
        play = ot.Play(deal, auction.contract, auction.declarer) if auction.declarer else None
        while play and len(play.cards) < 49:
            view = ot.View.of(deal, play.turn, auction, "None", play.cards)
            found.append((deal, view))
            play = play.after(rng.choice(view.legal_cards()) if rng.random() < 0.2 else robot.card(view))
    return found


def test_every_phrase_is_true_of_any_card(positions):
    met = Counter()
    for deal, view in positions:
        for card in view.legal_cards():
            check_deed(deal, view, card, met)
    assert met.total() > 5000 and len(met) > 0.8 * len(PREMISES)


def test_the_reader_is_not_taken_in_by_another_cards_reason(positions):
    verdicts = []
    for deal, view in positions[::5]:
        high, low = view.legal_cards()[0], view.legal_cards()[-1]
        if high.rank > low.rank + 4:
            phrase = what_it_does(view, low, SYSTEM)[:-1].split(". ")[0]
            verdicts.append(is_true(Scene(deal, view, high), phrase[0].lower() + phrase[1:]))
    assert len(verdicts) > 100 and sum(verdicts) < 0.2 * len(verdicts)


def test_what_is_said_of_the_hidden_hands_is_true_of_the_layouts(positions):
    rng, met, texts = random.Random(2), Counter(), []
    for deal, view in rng.sample([each for each in positions if 20 <= len(each[1].played) < 44], 260):
        layouts = layouts_for(deal, view, 64, rng)
        tricks = solved(view, layouts)
        card = max(tricks, key=lambda each: tricks[each].sum())
        if worse := [each for each in tricks if (tricks[card] > tricks[each]).any()]:
            rival = rng.choice(worse)
            found = comparison(layouts, tricks, card, rival)
            check_deed(deal, view, card, met, rival, found)
            texts.append(check_comparison(deal, view, card, rival, found))
    assert len(texts) > 100 and sum(" when " in text for text in texts) > 50


def textbook(deal, contract, played, card, rival, count=100):
    deal, auction = ot.Deal(deal), ot.Auction(f"{contract} AP", "S")
    view = ot.View.of(deal, ot.Play(deal, contract, "S", played).turn, auction, "None", played)
    layouts = layouts_for(deal, view, count, random.Random(3)) if count > 1 else np.array([deal.bits], np.uint64)
    card, rival = ot.Card(card), rival and ot.Card(rival)
    return deal, view, card, rival, comparison(layouts, solved(view, layouts), card, rival or card)


DUCK = "N:543.43.62.AKQ652 876.KT97.KQT87.7 AK2.AJ52.A543.43 QJT9.Q86.J9.JT98"
HOLD_UP = "N:64.Q52.A9843.A52 982.T973.K6.KT84 A73.AK4.QJT5.Q73 KQJT5.J86.72.J96"
STRIP = "N:KJ75.K73.A54.743 4.98652.J962.852 AQT983.A4.K3.AQ9 62.QJT.QT87.KJT6"
STRIPPED = "HQ H3 H2 HA SA S2 S5 S4 SQ S6 S7 H5 H4 HT HK H6 H7 H8 S8 HJ DK D7 D4 D2 D3 D8 DA D6 D5 D9"
SQUEEZE = "N:AJ2.K32.5432.432 T9876.T9.T98.JT9 43.A54.AKQJ.AKQ5 KQ5.QJ876.76.876"
COUNT_RECTIFIED = "SK S2 S6 S3 D6 D2 D8 DA DK D7 D3 D9 DQ H6 D4 DT CA C6 C2 C9 CK C7 C3 CT CQ C8 C4 CJ DJ H7 D5 S7"
UPPERCUT = "N:432.QT32.KQJ.KQJ J.54.T9876.T9872 AKQ976.J9.A42.A3 T85.AK876.53.654"
DANGER = "N:643.Q52.AJ93.A52 98.T9763.654.KT8 A7.AK4.KT82.Q743 KQJT52.J8.Q7.J96"
CROSS = "N:Q32.4.A5432.5432 54.KJT9.QJT.QJT9 AKJT9.A532.K6.A6 876.Q876.987.K87"
MARKED = "N:AQT2.432.432.432 .QJT98.QJT9.QJT9 K43.AK.AK65.AK65 J98765.765.87.87"
TO_SPARE = "N:AJ54.AJ54.65432. T98762.T987632.. 3..AKQJT987.AKQJ KQ.KQ..T98765432"
RUN = "CT H4 H2 CJ DA C2 D2 H3 DK C3 D3 H6 DQ C4 D4 H7 DJ C5 D5 H8 DT C6 D6 S2 D9 C7 H5 S6 D8 C8 S4 S7 D7 C9 S5 S8"
MERRIMAC = "N:43.A2.KQJT98.432 K85.K543.A32.A65 AQJ2.QJT.54.KQJT T976.9876.76.987"

TEXTBOOK = [
    (DUCK, "3NT", "SQ S3 S6 SK C3 C8", "C2", "CA", 100, ["duck", "safety play"]),
    (HOLD_UP, "3NT", "SK S4 S2", "S3", "SA", 40, ["hold-up"]),
    (STRIP, "6S", STRIPPED, "S9", "C9", 40, ["ruff", "elimination"]),
    (STRIP, "6S", f"{STRIPPED} S9 DT S3 C6 SJ H9 C3 C2", "C9", "CQ", 40, ["throw-in"]),
    (MERRIMAC, "3NT", "C9 C2 CA CT", "HK", "C6", 1, ["killing an entry"]),
    (SQUEEZE, "6NT", COUNT_RECTIFIED, "C5", None, 1, ["squeeze"]),
    (TO_SPARE, "7NT", RUN, "CA", None, 1, ["cash"]),  # with more winners than tricks, it is no squeeze
    (UPPERCUT, "5S", "HA H2 H5 H9 HK H3 H4 HJ H6 HQ", "SJ", "D6", 1, ["uppercut"]),
    (DANGER, "3NT", "SK S3 S8 S7 SQ S4 S9 SA D2 D7", "DJ", "D3", 1, ["finesse", "avoidance"]),
    (CROSS, "4S", "D9 D2 DT DK HA H6 H4 H9", "H2", "SA", 1, ["ruff in dummy", "trump timing"]),
    (MARKED, "7NT", "H7 H2 H8 HA SK S5 S2 D9 S3 S6", "ST", "SA", 1, ["finesse"]),
]


@pytest.mark.parametrize(("deal", "contract", "played", "card", "rival", "count", "names"), TEXTBOOK)
def test_textbook_plays_are_known_by_name(deal, contract, played, card, rival, count, names):
    deal, view, card, rival, found = textbook(deal, contract, played, card, rival, count)
    known = facts(view, card, rival, found)
    assert known[0] == names[0] and set(names) <= set(known)
    assert all(FACTS[name](Moment(view, card, rival, found)) for name in names)
    check_deed(deal, view, card, None, rival, found)
    if rival:
        check_comparison(deal, view, card, rival, found)


def test_the_clue_is_the_one_that_a_player_would_give():
    _, view, card, rival, found = textbook(*TEXTBOOK[0][:5])
    assert re.search(
        r"saves the contract when clubs are 4-1 \(\d+%\), and never costs it", why_better(view, card, rival, found)
    )


def test_beside_other_figures_a_reason_gives_none():
    _, view, card, rival, _ = textbook(*TEXTBOOK[0][:5], count=1)
    study = study_cards(view, checked_style(seed=1, threads=1, samples=100), keep=[card, rival])
    reason = explain_card(view, card, SYSTEM, study, rival, figures=False)
    assert reason.startswith("Duck a club") and "when clubs are 4-1" in reason and "%" not in reason


def test_a_line_is_told_in_the_same_words():
    deal, played = ot.Deal(STRIP), f"{STRIPPED} S9 DT S3 C6 SJ H9 C3 C2 C9 CT".split()
    view = ot.View.of(deal, "S", ot.Auction("6S AP", "S"), "None", played[:1])
    assert play_in_words(view, list(map(ot.Card, played[1:])), 12, True, deal.bits) == (
        "Win with the ♥A; draw trumps with the ♠A and ♠Q; cash the ♥K; ruff a heart in hand; cash the ♦K and ♦A; "
        "ruff a diamond in hand; cash the ♠J; play the ♣9 to throw West in for a helpful lead."
    )
