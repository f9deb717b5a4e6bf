"""The libdds beside this package. ctypes releases the GIL for every call."""

import sys
from ctypes import CDLL, c_void_p, create_string_buffer
from pathlib import Path

_NAME = {"win32": "dds.dll", "darwin": "libdds.0.dylib"}.get(sys.platform, "libdds.so.0")
_SUCCESS = 1
# DDS 3 raises ValueError for these: a target, solutions, thread, mode, trump, leader, text, filter or count of tables.
_BAD_ARGUMENTS = {-5, -7, -8, -9, -15, -16, -17, -18, -19, -99, -201, -202}

try:
    library = CDLL(str(Path(__file__).resolve().parents[1] / _NAME))
except OSError as error:
    raise ImportError(f"Overtrick's dds3 needs {_NAME} in the folder that holds the package: {error}") from error


class Handle(c_void_p):
    """A context of the library, which lasts as long as this does."""

    _destroy = library.dds_c_destroy_solvercontext  # the module's names may be gone when Python ends

    def __del__(self) -> None:
        self._destroy(self)


library.dds_c_create_solvercontext_default.restype = Handle


def check(code: int) -> None:
    if code != _SUCCESS:
        message = create_string_buffer(80)
        library.ErrorMessage(code, message)
        raise (ValueError if code in _BAD_ARGUMENTS else RuntimeError)(f"DDS error {code}: {message.value.decode()}")
