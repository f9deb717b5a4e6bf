"""The structures that the library fills in, and each as the dictionary that DDS 3 gives."""

from ctypes import Array, Structure, c_char, c_int
from typing import Any

from ._arguments import BOARDS

Result = dict[str, Any]


def _texts(texts: "list[Array[c_char]]") -> list[str]:
    return [text.value.decode() for text in texts]


class Cards(Structure):
    _fields_ = (("nodes", c_int), ("cards", c_int), ("columns", c_int * (4 * 13)))

    def result(self) -> Result:
        cells = tuple(self.columns[:])
        suit, rank, equals, score = cells[:13], cells[13:26], cells[26:39], cells[39:]
        return {"nodes": self.nodes, "cards": self.cards, "suit": suit, "rank": rank, "equals": equals, "score": score}


class Table(Structure):
    _fields_ = (("rows", c_int * 4 * 5),)

    def result(self) -> Result:
        return {"res_table": [row[:] for row in self.rows]}


class Par(Structure):
    _fields_ = (("scores", c_char * 16 * 2), ("contracts", c_char * 128 * 2))

    def result(self) -> Result:
        return {"par_score": _texts(self.scores), "par_contracts_string": _texts(self.contracts)}


class DealersPar(Structure):
    _fields_ = (("number", c_int), ("score", c_int), ("contracts", c_char * 10 * 10))

    def result(self) -> Result:
        return {"score": self.score, "number": self.number, "contracts": _texts(self.contracts[: self.number])}


class Totals(Structure):
    _fields_ = (("number", c_int), ("tricks", c_int * 53))

    def result(self) -> Result:
        return {"number": self.number, "tricks": self.tricks[: self.number]}


class _Batch(Structure):
    def results(self, count: int) -> list[Result]:
        return [item.result() for item in self.items[:count]]


class CardsBatch(_Batch):
    _fields_ = (("number", c_int), ("items", Cards * BOARDS))


class TableBatch(_Batch):
    _fields_ = (("number", c_int), ("items", Table * BOARDS))


class ParBatch(_Batch):
    _fields_ = (("items", Par * (BOARDS // 5)),)


class TotalsBatch(_Batch):
    _fields_ = (("number", c_int), ("items", Totals * BOARDS))
