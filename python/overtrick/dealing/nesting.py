"""Values made of others, hundreds of levels deep, that work out their answers without deep recursion."""

from __future__ import annotations

from typing import Any

from overtrick.model.errors import BridgeError

MOST_LEVELS = 600  # what walks a constraint takes one of Python's thousand frames for each

_FEW_LEVELS = 20


class Nested:
    _remembered: tuple[str, ...] = ()  # the answers that it keeps, which a pickle leaves out
    _levels = 0
    _below: tuple[Nested, ...] = ()

    def __getstate__(self) -> dict[str, Any]:
        """Its deep parts come first, so that pickling has not far to recurse either."""
        own = {name: value for name, value in vars(self).items() if name not in self._remembered}
        return {"_lowest_first": self._lowest_first(), **own}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update({name: value for name, value in state.items() if name != "_lowest_first"})

    def _rest_on(self, *parts: Nested) -> None:
        self._below, self._levels = parts, 1 + max([part._levels for part in parts], default=0)
        if self._levels > MOST_LEVELS:
            raise BridgeError(f"a constraint can be nested at most {MOST_LEVELS} levels deep")

    def _lowest_first(self, lacking: str = "") -> list[Nested]:
        """The deep parts, in an order in which none has far to recurse; those that have not worked out `lacking`."""
        found: dict[Nested, None] = {}
        waiting = list(self._below) if self._levels > _FEW_LEVELS else []
        while waiting:
            part = waiting.pop()
            if part._levels > _FEW_LEVELS and part not in found and lacking not in vars(part):
                found[part] = None
                waiting += part._below
        return sorted(found, key=lambda part: part._levels)

    def _work_up_to(self, answer: str) -> None:
        if self._levels > _FEW_LEVELS:
            for part in self._lowest_first(answer):
                getattr(part, answer)
