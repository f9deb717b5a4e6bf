"""The game's face for programs and the page: plain dictionaries in, and plain dictionaries out."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping

from .actions import action_from
from .director import Director
from .messages import Json, as_dict
from .queries import query_from


class Session:
    """A player's table, resumed from `folder` if it has a game. Any number of threads may use it.

    `settings` are changes to the remembered ones. A new `seed`, or new terms, starts a new game.
    """

    def __init__(
        self,
        folder: str | os.PathLike[str] | None = None,
        *,
        settings: Mapping[str, object] | None = None,
        seed: int | None = None,
        threads: int | None = None,
    ) -> None:
        self._director = Director(folder, settings=settings, seed=seed, threads=threads)

    def snapshot(self) -> Json:
        """What the player's seat may see."""
        return as_dict(self._director.table)

    def wait(self, revision: int, timeout: float | None = None) -> Json:
        """The snapshot, once its revision is not `revision` or the time is up."""
        return as_dict(self._director.wait(revision, timeout))

    def act(self, action: object, cancelled: Callable[[], bool] | None = None) -> Json:
        """Do what `action` says and give the new snapshot, or raise a `BridgeError` and change nothing.

        A search for a deal asks `cancelled` from time to time, and is refused once that says True.
        """
        return as_dict(self._director.act(action_from(action), cancelled))

    def ask(self, query: object) -> Json:
        """The answer to `query`, with the revision that it speaks of."""
        answer, revision = self._director.ask(query_from(query))
        return {**as_dict(answer), "revision": revision}

    def advance(self) -> bool:
        """Make the computer's next move, if one is due. It is dropped if the game changes while it is thought out."""
        return self._director.advance()

    def close(self) -> None:
        """Let another process take up the game. Everything has been saved already."""
        self._director.close()


def director_of(session: Session) -> Director:
    """For the faces in this package, which work with typed values."""
    return session._director
