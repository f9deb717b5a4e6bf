"""A dealer script as a setting."""

from __future__ import annotations

from overtrick._core import dealing as core
from overtrick.dealing.scripts.condition import Script

_MANY_STEPS = 300  # from here on, a try costs more than a call into Python


class GameScript(Script):
    def core_test(self) -> tuple[core.Program | None, bool]:
        """A long script is tested from Python, where the search can be ended. It passes the same deals."""
        return (None, False) if len(self.programs.graph.steps) > _MANY_STEPS else super().core_test()
