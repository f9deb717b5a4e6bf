"""A program that uses every part of endplay's solver. It prints which library it had, and then its answers."""

import ctypes
import os

from endplay import _dds, dds
from endplay.types import Deal, Denom, Player, Vul

TEXTS = [
    "N:AJ975.4.987.AQ54 K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98",
    "N:KJT863.A.832.Q98 752.7642.AQ.AK65 4.KQJT98.KJT96.4 AQ9.53.754.JT732",
]
PLAYS = [["CA", "C3", "C2", "CK"], ["HA", "H2", "H8", "H3", "SK"]]


def listed(solved):
    return sorted((str(card), tricks) for card, tricks in solved)


info = ctypes.create_string_buffer(2048)
_dds._dll.GetDDSInfo(info)
print("Overtrick" if b"Overtrick" in info.raw else "DDS")

deals = [Deal(text, first=Player.north, trump=Denom.hearts) for text in TEXTS]
table = dds.calc_dd_table(deals[0])
print(table, [str(table) for table in dds.calc_all_tables(deals, exclude=[Denom.clubs, Denom.nt, Denom.spades])])
par = dds.par(table, Vul.ns, Player.east)
print(par.score, [str(contract) for contract in par])
print(listed(dds.solve_board(deals[0])), [listed(solved) for solved in dds.solve_all_boards(deals)])
print(dds.analyse_start(deals[0]), dds.analyse_all_starts(deals))
print(list(dds.analyse_play(deals[0], PLAYS[0])), [list(totals) for totals in dds.analyse_all_plays(deals, PLAYS)])
try:
    dds.solve_board(Deal("N:AK... AJ... T9... 87..."))
except _dds.DDSError as error:
    print(error, flush=True)
os._exit(0)  # DDS may crash in its destructor
