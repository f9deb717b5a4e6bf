"""The language of Hans van Staveren's `dealer`. All but this file loads on first use.

`grammar` and `reading` turn a script into a `graph` of arithmetic and a list of `actions`. `programs` hands parts of
the graph to the core. `running` feeds them from a `supply` of deals, and `layouts` prints the results. As a
`condition`, a script is dealt by the weighted sampler, from what `weighting` can tell it.
"""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from overtrick.model.errors import BridgeError, MalformedError, quoted

if TYPE_CHECKING:
    from .condition import Script


def script(source: str | os.PathLike[str]) -> Script:
    """A script of the `dealer` program, from its text or its file, as a constraint for `where=`.

    Its `predeal` and `condition` hold, and it has the script's `dealer` and `vulnerable`. Its actions, limits and seed
    are used only by `overtrick dealer`, whose help describes the language.

    >>> freak = ot.script("dealer south  shape(south, any 7600) and hcp(south) >= 19")
    >>> [ot.longest.of(deal["S"]) for deal in ot.generate(3, where=freak)], freak.dealer
    ([7, 7, 7], Seat('S'))
    """
    from pathlib import Path

    from .condition import Script
    from .grammar import LONGEST_SCRIPT

    if isinstance(source, str) and not os.path.isfile(source):  # noqa: PTH113 - a Path raises on a long text
        return Script(source, "the script")
    if not isinstance(source, (str, os.PathLike)):
        raise MalformedError(f"expected a script's text or its file, not {quoted(source)}")
    try:
        with Path(source).open(encoding="utf-8", errors="replace") as file:  # only its comments can be beyond ASCII
            return Script(file.read(LONGEST_SCRIPT + 1), os.fspath(source))
    except OSError as error:
        raise BridgeError(f"{os.fspath(source)}: cannot be read: {error.strerror}") from None
