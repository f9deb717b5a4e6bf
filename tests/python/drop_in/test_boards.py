"""SolveBoard and its batches, beside Debian's DDS."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from drop_in import calls
from drop_in.cases import any_position, board_of, card_pair, damaged, in_any_order
from examples import G
from overtrick.bench.samples import random_deal, random_position

BATCHES = ["SolveAllBoards", "SolveAllChunks", "SolveAllChunksPBN", "SolveAllChunksBin"]


def questions(rng, count, solutions):
    for _ in range(count):
        position = any_position(rng)
        target = rng.choice([-1, rng.randint(0, position.tricks_left)])
        yield board_of(position, rng.random() < 0.3), target, rng.choice(solutions), rng.randrange(2)


def test_lists_of_cards(compare):
    assert compare(calls.solve_board, questions(Random(1), 2500, [2, 3]), in_any_order) == {1}


def test_one_card_is_among_those_that_dds_lists(ours, theirs):
    cases = list(questions(Random(2), 1500, [1]))
    every = theirs(calls.solve_board, [(board, target, 2, mode) for board, target, _, mode in cases])
    for case, (_, one), (_, listed) in zip(cases, theirs(calls.solve_board, cases), every, strict=True):
        _, found = calls.solve_board(ours, *case)
        if isinstance(one, int):
            assert found == one, case
        else:
            assert ([card[3] for card in found], found[0] in listed) == ([one[0][3]], True), case


def test_whole_deals_with_each_leader_in_turn_reusing_the_table(compare):
    rng = Random(3)
    deals = [board_of(random_position(rng, random_deal(rng))) for _ in range(2)]
    cases = [((strain, seat, [], hands), -1, 2, 2 if seat else 1) for strain, _, _, hands in deals for seat in range(4)]
    assert compare(calls.solve_board, cases, in_any_order) == {1}


def test_a_revoke_on_the_table_stands(compare):
    rng, cases = Random(4), []
    for _ in range(400):
        position = random_position(rng, random_deal(rng, rng.randint(2, 6)), rng.randint(1, 2))
        strain, leader, trick, hands = board_of(position)
        suit, rank = card_pair(rng.choice(list(position[position.turn])))
        hands[position.turn][suit] ^= 1 << rank
        cases.append(((strain, leader, [*trick, (suit, rank)], hands), -1, 3, 1))
    assert compare(calls.solve_board, cases, in_any_order) == {1}


def test_an_old_tricks_cards_may_be_left_in_the_structure(compare):
    boards = [board_of(any_position(Random(seed))) for seed in range(50)]
    cases = [((strain, seat, [*trick, (1, 9)][:3], hands), -1, 3, 1) for strain, seat, trick, hands in boards]
    assert compare(calls.solve_board, cases, in_any_order) == {1}


def lacks_a_tabled_card(board):
    """Whether the hands show that more cards have been played than are given. DDS then makes one up."""
    _, leader, trick, hands = board
    sizes = [sum((holding >> 2).bit_count() for holding in hands[(leader + turn) % 4]) for turn in range(4)]
    played = -sum(sizes) % 4
    return played > len(trick) and sizes == [sizes[3] - 1] * played + [sizes[3]] * (4 - played)


def test_a_tabled_card_that_is_not_given_is_a_wrong_count(ours):
    assert calls.solve_board(ours, (4, 0, [], "N:A... KJ... T9... 87..."), -1, 1, 1) == (-14, None)


def test_faults_alone_and_together_get_the_same_code(compare):
    rng, cases = Random(5), []

    def seldom(usual, *wrong):
        return rng.choice(wrong) if rng.random() < 0.08 else usual

    for _ in range(1500):
        board = damaged(rng, board_of(any_position(rng, 5)))
        board = damaged(rng, board) if rng.random() < 0.3 else board
        cases.append((board, seldom(-1, -2, 3, 6, 14), seldom(3, 0, 4), seldom(1, -1, 3), seldom(0, -1)))
    codes = compare(calls.solve_board, [case for case in cases if not lacks_a_tabled_card(case[0])], in_any_order)
    assert codes == {1, -2, -3, -4, -5, -7, -8, -9, -10, -12, -13, -14, -15, -16, -17, -18, -19}


@pytest.mark.parametrize("thread", [1, 7, 127, 2**31 - 1])
def test_any_thread_index_from_0_is_taken(ours, thread):
    board = (4, 0, [], "N:AQ... KJ... T9... 87...")
    assert calls.solve_board(ours, board, -1, 1, 1, thread) == (1, [(0, 14, 0, 1)])
    assert calls.analyse_play(ours, "AnalysePlayPBN", board, ["SA"], 1, thread) == (1, [1, 1])


def test_untidy_text(compare):
    sound = "N:AQ... KJ... T9... 87..."
    texts = [sound.lower(), f" {sound}", f"   {sound}", f'"{sound}"', f"{sound} ", f"{sound}\r\n", sound[2:], "", "N:"]
    texts += [sound.replace(*change) for change in (("N:", "N "), ("N:", "W:"), ("N:", "X:"), ("T", "10"))]
    texts += [sound.replace(*change) for change in (("...", ""), ("...", ".-.-.-"), (" K", "  K"), ("87...", "-"))]
    assert compare(calls.solve_board, [((4, 0, [], text), -1, 3, 1) for text in texts], in_any_order) == {
        1,
        -2,
        -14,
        -99,
    }


@pytest.mark.parametrize("name", BATCHES)
def test_batches(compare, name):
    rng, as_text = Random(name), not name.endswith("Bin")
    boards = [board_of(any_position(rng), as_text) for _ in range(150)]
    asked = [(rng.choice([-1, 0, 1]), rng.choice([2, 3]), rng.randrange(2)) for _ in boards]
    boards, asked = boards + boards[:50], asked + asked[:50]
    unread = [(4, 0, [], "")] if as_text else [(5, *boards[0][1:])]
    cases = [
        (name, boards, asked, 7),
        (name, [], []),
        (name, boards, asked, 1, 201),
        (name, boards[:2], asked[:2], 0),
        (name, boards[:2], [asked[0], (-1, 0, 1)]),
        (name, boards[:1] + unread, asked[:2]),
    ]
    assert compare(calls.solve_boards, cases, lambda answers: [*map(in_any_order, answers)]) > {1, -8, -101}


def test_a_board_that_is_asked_two_ways_gets_two_answers(ours):
    board = (1, 0, [], G)
    _, (best, legal) = calls.solve_boards(ours, "SolveAllBoards", [board] * 2, [(-1, 1, 1), (0, 2, 1)])
    assert ([card[3] for card in best], {card[3] for card in legal}) == ([4], {0})


def test_many_threads_at_once(ours, theirs):
    cases = list(questions(Random(6), 400, [3]))
    ours.SetMaxThreads(0)
    threads = calls.info(ours).threads

    def ask(at):
        board, *question = cases[at]
        if at % 50 == 0:
            ours.FreeMemory()
        if at % 3:
            return calls.solve_board(ours, board, *question, at % threads)[1]
        name = "SolveAllBoards" if isinstance(board[3], str) else "SolveAllBoardsBin"
        return calls.solve_boards(ours, name, [board], [question])[1][0]

    with ThreadPoolExecutor(6) as executor:
        found = list(executor.map(ask, range(len(cases))))
    assert [*map(in_any_order, found)] == [in_any_order(cards) for _, cards in theirs(calls.solve_board, cases)]
