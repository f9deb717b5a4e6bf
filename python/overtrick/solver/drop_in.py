"""Where the library with DDS's interface is."""

from __future__ import annotations

import sys

from overtrick._core import __file__ as extension

_NAMES = {"win32": "dds.dll", "darwin": "libdds.0.dylib"}


def dds_library() -> str:
    """The path of a shared library with DDS 2.9's C interface and Overtrick's solver."""
    from pathlib import Path  # slow to import

    return str(Path(extension).with_name("lib") / _NAMES.get(sys.platform, "libdds.so.0"))
