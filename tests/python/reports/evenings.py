"""A small Mitchell, on an ending so that it is quick to solve."""

import overtrick as ot

ENDING = "N:AK... QJ... T9... 87..."
NAMES = """PairId;Direction;Names
1 N-S "Ann & <b>Bo</b>"
2 N-S "Christopher Featherstonehaugh & Wilhelmina Papadopoulos"
3 N-S "Eve & Flo"
1 E-W "Gus & Hal"
2 E-W "Ida & Jo"
3 E-W "Kit & Lou\""""
COLUMNS = "PairId_NS;PairId_EW;Contract;Declarer;Lead;Result;Percentage_NS;Percentage_EW\n"
ROWS = (
    "1 1 4H S ST 11 - -\n2 2 4H S ST 10 - -\n3 3 6NTXX N D2 9 - -",
    "1 2 3NT E C5 8 - -\n2 3 3NT E C5 9 - -\n3 1 - - - - 60 40",
)


def evening():
    tags = {"Event": "Tuesday pairs", "Scoring": "MP", "TotalScoreTable": NAMES}
    return [ot.Board(ENDING, number=at, tags=tags, traveller=COLUMNS + rows) for at, rows in enumerate(ROWS, 1)]
