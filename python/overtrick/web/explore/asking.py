"""What all the page's questions have in common."""

from __future__ import annotations

from collections.abc import Callable

import msgspec


class Effort(msgspec.Struct):
    """How an answer is worked out. `progress` raises once nobody is waiting for it."""

    threads: int | None
    progress: Callable[[int], None]


class Question(msgspec.Struct, tag=str.lower, forbid_unknown_fields=True):
    def answer(self, effort: Effort) -> object:
        raise NotImplementedError
