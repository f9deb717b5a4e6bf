"""Each function of DDS's C interface, called on either library with plain values, and answering in plain values.

A board is (strain, leader, trick, hands): DDS's numbers, (suit, rank) pairs, and either 4 by 4 holdings or PBN.
"""

import os
from ctypes import Structure, byref, c_bool, c_char, c_int, create_string_buffer

from overtrick.bench import dds
from overtrick.bench.structures import (
    BOARDS,
    Answer,
    Answers,
    Board,
    Boards,
    DealerPar,
    Deals,
    Hands,
    Table,
    Tables,
    TextBoard,
    TextBoards,
)

SUCCESS = 1


def structure(**fields):
    return type("Structure", (Structure,), {"_fields_": list(fields.items())})


def batch_of(kind):
    return structure(count=c_int, items=kind * BOARDS)


Deal, TextDeal = structure(hands=Hands), structure(hands=c_char * 80)
TextDeals = structure(count=c_int, deals=TextDeal * BOARDS)
SidesText = structure(scores=c_char * 16 * 2, contracts=c_char * 128 * 2)
BinaryPar = structure(score=c_int, count=c_int, contracts=c_int * 5 * 10)
ParTexts = structure(texts=c_char * 128 * 2, equal=c_bool)
Trace, TextTrace = (
    structure(count=c_int, suits=c_int * 52, ranks=c_int * 52),
    structure(count=c_int, cards=c_char * 106),
)
Totals = structure(count=c_int, tricks=c_int * 53)
Info = structure(
    version=c_int * 3,
    version_text=c_char * 10,
    **dict.fromkeys(("system", "bits", "compiler", "constructor", "cores", "threading", "threads"), c_int),
    sizes=c_char * 128,
    text=c_char * 1024,
)


def on_dds(folder, function, cases):
    os.chdir(folder)  # DDS writes dump.txt at every fault
    return [function(dds.load(), *case) for case in cases]


def nested(rows):
    return tuple(map(tuple, rows))


def texts(array):
    return [text.value.decode() for text in array]


def packed_board(board):
    strain, leader, trick, hands = board
    start = strain, leader, tuple(suit for suit, _ in trick), tuple(rank for _, rank in trick)
    return TextBoard(*start, hands.encode()) if isinstance(hands, str) else Board(*start, nested(hands))


def packed_deal(hands):
    return TextDeal(hands.encode()) if isinstance(hands, str) else Deal(nested(hands))


def packed_boards(name, boards, questions, count):
    kind = Boards if name.endswith("Bin") else TextBoards
    return kind(
        len(boards) if count is None else count, tuple(map(packed_board, boards)), *zip(*questions, strict=True)
    )


def packed_trace(name, cards, count=None):
    count = len(cards) if count is None else count
    if name.endswith("Bin"):
        return Trace(count, *zip(*cards, strict=True))
    return TextTrace(count, "".join(cards).encode())


def cards_in(answer):
    """(suit, rank, equals, tricks) for each card. With no card, the first score still speaks."""
    rows = list(zip(answer.suits, answer.ranks, answer.equals, answer.tricks, strict=True))
    return rows[: answer.count] or answer.tricks[0]


def result(status, read):
    return (status, read() if status == SUCCESS else None)


def solve_board(library, board, target, solutions, mode, thread=0):
    function = library.SolveBoardPBN if isinstance(board[3], str) else library.SolveBoard
    answer = Answer()
    return result(
        function(packed_board(board), target, solutions, mode, byref(answer), thread), lambda: cards_in(answer)
    )


def solve_boards(library, name, boards, questions, chunk=1, count=None):
    answers = Answers()
    status = getattr(library, name)(byref(packed_boards(name, boards, questions, count)), byref(answers), chunk)
    return result(status, lambda: [cards_in(answer) for answer in answers.answers[: answers.count]])


def table(library, hands):
    function, found = library.CalcDDtablePBN if isinstance(hands, str) else library.CalcDDtable, Table()
    return result(function(packed_deal(hands), byref(found)), lambda: nested(found))


def sides_text(found):
    return texts(found.scores), texts(found.contracts)


def tables(library, name, deals, mode, left_out, count=None):
    count = len(deals) if count is None else count
    asked = (
        TextDeals(count, tuple(map(packed_deal, deals))) if "PBN" in name else Deals(count, tuple(map(nested, deals)))
    )
    found, pars = Tables(), (SidesText * 40)()
    status = getattr(library, name)(byref(asked), mode, (c_int * 5)(*left_out), byref(found), byref(pars))
    shown = slice(len(deals))
    return result(status, lambda: (found.count, [*map(nested, found.tables[shown])], [*map(sides_text, pars[shown])]))


def table_and_par(library, hands, vulnerable):
    found, texts = Table(), SidesText()
    if isinstance(hands, str):
        status = library.CalcParPBN(packed_deal(hands), byref(found), vulnerable, byref(texts))
    else:
        status = library.CalcPar(packed_deal(hands), vulnerable, byref(found), byref(texts))
    return result(status, lambda: (nested(found), sides_text(texts)))


def par(library, rows, vulnerable):
    found = SidesText()
    return result(library.Par(byref(Table(*nested(rows))), byref(found), vulnerable), lambda: sides_text(found))


def listed(found):
    return found.score, texts(found.contracts[: found.count])


def dealer_par(library, rows, dealer, vulnerable):
    found = DealerPar()
    status = library.DealerPar(byref(Table(*nested(rows))), byref(found), dealer, vulnerable)
    return result(status, lambda: listed(found))


def sides_par(library, rows, vulnerable):
    found = (DealerPar * 2)()
    return result(library.SidesPar(byref(Table(*nested(rows))), found, vulnerable), lambda: [*map(listed, found)])


def binary(found):
    """The score, and (undertricks, overtricks, level, strain, seats) for each contract."""
    return found.score, nested(found.contracts[: found.count])


def dealer_par_bin(library, rows, dealer, vulnerable):
    found = BinaryPar()
    status = library.DealerParBin(byref(Table(*nested(rows))), byref(found), dealer, vulnerable)
    return result(status, lambda: binary(found))


def sides_par_bin(library, rows, vulnerable):
    found = (BinaryPar * 2)()
    return result(library.SidesParBin(byref(Table(*nested(rows))), found, vulnerable), lambda: [*map(binary, found)])


def packed_par(found):
    score, contracts = found
    return BinaryPar(score, len(contracts), nested(contracts))


def dealer_text(library, found):
    text = create_string_buffer(256)
    return result(library.ConvertToDealerTextFormat(byref(packed_par(found)), text), lambda: text.value.decode())


def sides_texts(library, sides):
    found = ParTexts()
    status = library.ConvertToSidesTextFormat((BinaryPar * 2)(*map(packed_par, sides)), byref(found))
    return result(status, lambda: (texts(found.texts), found.equal))


def analyse_play(library, name, board, cards, count=None, thread=0):
    found = Totals()
    status = getattr(library, name)(packed_board(board), packed_trace(name, cards, count), byref(found), thread)
    return result(status, lambda: found.tricks[: found.count])


def analyse_plays(library, name, boards, plays, chunk=1, counts=(None, None)):
    asked, found = packed_boards(name, boards, [], counts[0]), batch_of(Totals)()
    traces = batch_of(Trace if name.endswith("Bin") else TextTrace)(
        len(plays) if counts[1] is None else counts[1], tuple(packed_trace(name, cards) for cards in plays)
    )
    status = getattr(library, name)(byref(asked), byref(traces), byref(found), chunk)
    return result(status, lambda: [totals.tricks[: totals.count] for totals in found.items[: found.count]])


def error_message(library, code):
    text = create_string_buffer(80)
    library.ErrorMessage(code, text)
    return SUCCESS, text.value.decode()


def info(library):
    found = Info()
    library.GetDDSInfo(byref(found))
    return found


def threads_after(library, threading, most):
    """What SetThreading says, and how many threads SetMaxThreads then gives. It leaves one."""
    status = library.SetThreading(threading)
    library.SetMaxThreads(most)
    threads = info(library).threads
    library.SetThreading(5)
    library.SetMaxThreads(1)
    return status, threads
