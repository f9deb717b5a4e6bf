"""Where the library with DDS's interface is."""

from __future__ import annotations

import sys

from overtrick._core import __file__ as extension

_NAMES = {"win32": "dds.dll", "darwin": "libdds.0.dylib"}


def dds_library() -> str:
    """The path of a shared library with the C interface of DDS 2.9 and DDS 3, and Overtrick's solver.

    Its folder also holds `libdds.so` and the package `dds3`. Put the folder on `LD_LIBRARY_PATH` and `PYTHONPATH` to
    move a program of either DDS.
    """
    from pathlib import Path  # slow to import

    return str(Path(extension).with_name("lib") / _NAMES.get(sys.platform, "libdds.so.0"))
