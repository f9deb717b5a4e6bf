"""The one rule for switching conventions, which keywords, cards, the command line and the game all follow."""

from __future__ import annotations

from collections.abc import Mapping
from difflib import get_close_matches

from overtrick.model import MalformedError
from overtrick.model.errors import quoted

from ..conventions import NEEDS, RIVALS
from ..engine.agreements import switches_of


def switched(base: str, playing: Mapping[str, bool], changes: Mapping[str, object]) -> dict[str, bool]:
    """Every switch of the system `base`, after `changes` to those in `playing`.

    A convention that goes on brings what it needs and takes the place of its rivals. One that goes off takes along
    those that need it. Changes that contradict each other are refused: two rivals, or a convention without its need.
    """
    asked = {name: _checked(base, name, on) for name, on in changes.items()}
    switches = {**switches_of(base), **playing, **asked}
    for name in (name for name, on in asked.items() if on):
        for rival in (rival for group in RIVALS if name in group for rival in group if rival != name):
            if asked.get(rival):
                raise MalformedError(f"{rival} and {name} give the same calls different meanings; choose one")
            switches[rival] = False
        for needed in NEEDS.get(name, ()):
            if not asked.get(needed, True):
                raise MalformedError(f"{name} needs {needed}, which is switched off")
            switches[needed] = True
    return in_force({name: switches[name] for name in switches_of(base)})


def in_force(switches: Mapping[str, bool]) -> dict[str, bool]:
    """The same switches, but off where a need is off. Release 0.1 stored some as on that then did nothing."""
    return {name: on and all(switches.get(need, True) for need in NEEDS.get(name, ())) for name, on in switches.items()}


def _checked(base: str, name: str, on: object) -> bool:
    if name not in (known := switches_of(base)):
        close = get_close_matches(name.lower().replace("-", "_").replace(" ", "_"), known, 1, 0.75)
        perhaps = f"did you mean {close[0]}?" if close else f"it has {', '.join(known)}"
        raise MalformedError(f"{base} has no convention {quoted(name)}; {perhaps}")
    if not isinstance(on, bool):
        raise MalformedError(f"{name} must be True or False, not {quoted(on)}")
    return on
