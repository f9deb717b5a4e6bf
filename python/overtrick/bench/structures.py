"""The structures of DDS 2.9's C interface that the benchmarks pass, for ctypes."""

from ctypes import Structure, c_char, c_int

BOARDS = 200  # the room in each batch

Four = c_int * 4
Hands = Four * 4
Table = Four * 5

_START = (("strain", c_int), ("leader", c_int), ("suits", c_int * 3), ("ranks", c_int * 3))
_QUESTIONS = tuple((name, c_int * BOARDS) for name in ("targets", "solutions", "modes"))


class Deals(Structure):
    _fields_ = (("count", c_int), ("deals", Hands * BOARDS))


class Tables(Structure):
    _fields_ = (("count", c_int), ("tables", Table * BOARDS))


class Board(Structure):
    _fields_ = (*_START, ("hands", Hands))


class TextBoard(Structure):
    _fields_ = (*_START, ("hands", c_char * 80))


class Boards(Structure):
    _fields_ = (("count", c_int), ("boards", Board * BOARDS), *_QUESTIONS)


class TextBoards(Structure):
    _fields_ = (("count", c_int), ("boards", TextBoard * BOARDS), *_QUESTIONS)


class Answer(Structure):
    _fields_ = (
        ("nodes", c_int),
        ("count", c_int),
        *((name, c_int * 13) for name in ("suits", "ranks", "equals", "tricks")),
    )


class Answers(Structure):
    _fields_ = (("count", c_int), ("answers", Answer * BOARDS))


class DealerPar(Structure):
    _fields_ = (("count", c_int), ("score", c_int), ("contracts", c_char * 10 * 10))
