"""No conversion or rotation changes a ranking or a match's result without saying so."""

import os
import random
import re

import pytest

import overtrick as ot
from formats.support import random_deal, read_with_warnings
from overtrick.analysis.totals import Totals
from overtrick.model.seats import dealer_of_board, vulnerability_of_board

SCORINGS = ["MP", "IMP", "IMP;Butler", "IMP;Butler-2", "IMP;Butler;Median", "MP;OldMP"]
TURNS = ["90", "180", "270", "dealer:N", "dealer:W", "declarer:S"]
FORMATS = ["pbn", "jsonl", "csv", "csv", "lin", "vugraph"]


def heading(rng, number, scoring):
    marks = f'[Dealer "{dealer_of_board(number)}"]\n[Vulnerable "{vulnerability_of_board(number)}"]\n'
    return f'[Board "{number}"]\n{marks}[Deal "{random_deal(rng)}"]\n[Scoring "{scoring}"]\n'


def outcome(rng):
    return rng.choice(["2H", "3NT", "4SX", "6C"]), rng.choice("NESW"), rng.randrange(4, 13)


def outcome_tags(rng):
    return '[Contract "{}"]\n[Declarer "{}"]\n[Result "{}"]\n'.format(*outcome(rng))


def meetings(rng, number, tables, mitchell):
    if mitchell:
        return [(table + 1, (table + number) % tables + 1) for table in range(tables)]
    pairs = rng.sample(range(1, 2 * tables + 1), 2 * tables)
    return list(zip(pairs[::2], pairs[1::2], strict=True))


def cells(rng):
    played = "{} {} {}".format(*outcome(rng))
    rulings = [
        f"{played} 50 -",
        f"{played} ^-110 ^-200",
        "- - - - 420",
        "- - - A60 A50",
        "- - - A4060 -",
        "Pass - - - -",
    ]
    return rng.choice(rulings) if rng.random() < 0.3 else f"{played} - -"


def evening(rng):
    """With a traveller for each board, or a record for each table."""
    tables, mitchell, scoring, listed = rng.randint(3, 5), rng.random() < 0.5, rng.choice(SCORINGS), rng.random() < 0.7
    counted, text = rng.random() < 0.2, ""
    for number in range(1, 5):
        board, met = heading(rng, number, scoring), meetings(rng, number, tables, mitchell)
        if not listed:
            text += "".join(f'{board}[North "P{ns}"]\n[East "P{ew}"]\n{outcome_tags(rng)}\n' for ns, ew in met)
            continue
        if number == 1 and rng.random() < 0.5:
            pairs = [(pair, way) for pair in range(1, 2 * tables + 1) for way in (["N-S", "E-W"] if mitchell else "-")]
            board += '[TotalScoreTable "PairId;Direction;Names"]\n'
            board += "".join(f'{pair} {way} "Ann{pair} - Bob{way[0]}"\n' for pair, way in pairs)
        rows = [f"{ns} {ew} {cells(rng)} 1" for ns, ew in met] + [f"- - {cells(rng)} 7"] * counted
        columns = "PairId_NS;PairId_EW;Contract;Declarer;Result;Score_NS;Score_EW;Multiplicity"
        text += f'{board}[ScoreTable "{columns}"]\n' + "\n".join(rows) + "\n\n"
    return text


def match(rng):
    boards = [heading(rng, number, "IMP") + '[HomeTeam "Reds"]\n[VisitTeam "Blues"]\n' for number in range(1, 4)]
    return "".join(f'{board}[Room "{room}"]\n{outcome_tags(rng)}\n' for room in ("Open", "Closed") for board in boards)


def results(text):
    """The method and each pair's place, and each match's IMPs. A format may call pair 3 `Pair 3`."""
    boards, warned = read_with_warnings(text.encode())
    assert not warned
    field, totals = ot.score_field(boards), Totals()
    for board in boards:
        totals.add(board, None)
    ranking = field and (field.scoring, sorted((one.direction, one.rank, one.average) for one in field.ranking))
    return ranking, [each.imps for each in totals.matches()]


@pytest.mark.parametrize("seed", range(int(os.environ.get("OVERTRICK_FUZZ", 80))))
def test_results_change_only_with_a_warning(cli, seed):
    rng = random.Random(seed)
    text = match(rng) if seed % 4 == 0 else evening(rng)
    before = results(text)
    for _ in range(4):
        options = ["--to", rng.choice(FORMATS), *["--rotate", rng.choice(TURNS)] * (rng.random() < 0.6)]
        options += ["--travellers", rng.choice(["split", "add"])] * (bool(before[0]) and rng.random() < 0.6)
        done = cli("convert", "-", *options, stdin=text)
        if done.status:
            assert "no travellers to add" in done.err
            break
        text, after = done.out, results(done.out)
        if after != before:
            assert re.search("the match's result|travellers|scor|awards|pairs|tables|Team", done.err), options
            assert "pbn" not in options or not after[1]
        before = after
