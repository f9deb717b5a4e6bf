import io
import pickle
import random

import pytest

import overtrick as ot
from overtrick.analysis.variations import MOST_CARDS, Variation

# West's king lies under the ace and queen.
FINESSE = "N:AQ.2.. 43.3.. 52.A.. K6.4.."
DEAL = "N:KQ72.A3.K854.J62 T94.QJ86.J2.K985 AJ863.K52.A7.Q74 5.T974.QT963.AT3"
RECORD = ot.Board(DEAL, number=7, dealer="S", vulnerable="All", auction="1S P 3S P 4S P P P", play="HT HA H6 H2 SK")


def test_the_record_is_the_main_line():
    root = Variation(RECORD)
    root.add_variation("CA")
    assert [node.card for node in root.main_line()] == list(RECORD.play)
    assert [(node.card, node.recorded) for node in root.variations] == [("HT", True), ("CA", False)]
    assert root.add_variation("HT") is root.main_line()[0]
    assert root.main_line()[-1].root is root and root.card is None


def test_values_and_costs_are_declarers_tricks():
    root = Variation(ot.Play(FINESSE, "1NT", "S"))
    led = root.add_line("H4 H2 H3 HA S2 S6")
    assert led.values == {"SA": 2, "SQ": 3}
    assert [(node.tricks, node.cost) for node in map(led.add_variation, ("SQ", "SA"))] == [(3, 0), (2, 1)]
    assert (root.tricks, root.cost) == (3, 0)


def test_the_best_line_costs_nobody_anything():
    root = Variation(RECORD)
    start = root.main_line()[-1]
    end = start.add_best_line()
    assert end.play.finished and end.play.result == start.tricks == end.tricks
    assert {node.cost for node in start} == {0}
    assert end.add_best_line() is end


def test_a_bracket_is_an_alternative_to_the_card_before_it():
    root = Variation(RECORD, "♥10 ha (H3 HJ (HQ) HK) H6 (H8)(HQ)")
    assert str(root) == "HT HA (H3 HJ (HQ) HK) H6 (H8) (HQ) H2 SK"
    root.main_line()[0].remove_variation("H3")
    assert str(root) == "HT HA H6 (H8) (HQ) H2 SK"


@pytest.mark.parametrize("seed", range(4))
def test_a_random_tree_survives_text_pickling_and_files(seed):
    chance, root = random.Random(seed), Variation(RECORD)
    for _ in range(12):
        node = chance.choice([root, *root])
        while not node.play.finished and chance.random() < 0.9:
            node = node.add_variation(chance.choice(node.play.legal_cards()))
    assert Variation(RECORD, str(root)) == root != Variation(RECORD)
    assert pickle.loads(pickle.dumps(node)) == node
    for format in ("pbn", "lin", "links", "jsonl"):
        ot.write(root.board, text := io.StringIO(), format=format)
        (board,) = ot.read(io.StringIO(text.getvalue()), strict=True)
        assert (str(Variation(board)), board.play) == (str(root), RECORD.play)
        assert len(Variation(board).board.comments) == 1


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("CA C2 C5 SA", "must follow suit"),
        ("CA (", "never closed"),
        ("CA )", "never opened"),
        ("(CA)", "must follow the card"),
        ("CA ((C3))", "must follow the card"),
        ("CA ZZ", "'ZZ' is not a card"),
        ("CA " + "(C3) " * MOST_CARDS, "which is the limit"),
        (7, "not a text"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_faulty_text_adds_nothing(lines, words):
    root = Variation(RECORD)
    with pytest.raises(ot.BridgeError, match=words):
        root.add_line(lines)
    assert root == Variation(RECORD)


def test_any_text_is_read_or_refused():
    chance, pieces, outcomes = random.Random(1), [*"(() x\0", "HT", "H9", "HA", "H3", "H6", "CA"], set()
    for _ in range(400):
        try:
            root = Variation(RECORD, "".join(chance.choices(pieces, k=chance.randrange(8))))
        except ot.BridgeError:
            outcomes.add("refused")
        else:
            outcomes.add(Variation(RECORD, str(root)) == root)
    assert outcomes == {"refused", True}


def test_what_cannot_be_done_is_said():
    with pytest.raises(ot.BridgeError, match="a deal, a contract and a declarer"):
        Variation(ot.Board(DEAL))
    with pytest.raises(ot.BridgeError, match="part of the record"):
        Variation(RECORD).remove_variation("HT")
    with pytest.raises(ot.BridgeError, match="has not been tried"):
        Variation(RECORD).remove_variation("CA")
    with pytest.raises(ot.BridgeError, match="version is '2'"):
        Variation(RECORD.replace(comments="Overtrick variations v2: CA"))


def test_the_lines_of_several_comments_are_merged():
    comments = ["Overtrick variations v1: CA", "A word.", "Overtrick variations v1: D3"]
    deal = "N:KQ72.A3.K854.J62 T94.QJ86.J2.K985 AJ863.K52.A7.Q74 5.T974.QT963.AT3"
    board = ot.Variation(ot.Board(deal, contract="4S", declarer="S", comments=comments)).board
    assert [text for _, text in board.comments] == ["A word.", "Overtrick variations v1: CA (D3)"]
