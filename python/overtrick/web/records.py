"""The site's route for importing the game's file: it says whether an upload is one that this release can use."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory

from overtrick.game.messages import typed
from overtrick.game.storage.database import NAME, OutOfReachError, is_sound
from overtrick.model import BridgeError

from .routes import Request, Routes
from .uploads import Upload


def records_routes() -> Routes:
    return {"POST /api/records/check": _check}


def _check(request: Request) -> object:
    upload = typed(request.content, Upload, "the file")
    with TemporaryDirectory() as folder:
        (path := Path(folder) / NAME).write_bytes(upload.content)
        try:
            sound = is_sound(path)
        except OutOfReachError:
            raise BridgeError(f"{upload.name} is from a newer Overtrick than this site") from None
    if not sound:
        raise BridgeError(f"{upload.name} is damaged, or is not a game's {NAME}")
    return {}
