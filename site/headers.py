"""Usage: python site/headers.py PYTHON_STDLIB.ZIP FOLDER

Pyodide's package has no C headers. These are this Python's, of the same version, with Pyodide's own configuration.
"""

import re
import shutil
import sys
import sysconfig
from pathlib import Path
from typing import Any
from zipfile import ZipFile

_MACRO = re.compile(r"^(?:#define (\w+) -?\d+|/\* #undef (\w+) \*/)$", re.MULTILINE)


def write_headers(stdlib: Path, folder: Path) -> None:
    configuration: dict[str, Any] = {}
    with ZipFile(stdlib) as archive:
        exec(archive.read("_sysconfigdata__emscripten_wasm32-emscripten.py"), configuration)

    def as_in_pyodide(line: re.Match[str]) -> str:
        name = line[1] or line[2]
        value = configuration["build_time_vars"].get(name)
        if not isinstance(value, int):
            return line[0]
        return f"#define {name} {value}" if value else f"/* #undef {name} */"

    shutil.copytree(sysconfig.get_path("include"), folder)
    config = folder / "pyconfig.h"
    config.write_text(_MACRO.sub(as_in_pyodide, config.read_text()))


if __name__ == "__main__":
    write_headers(*map(Path, sys.argv[1:]))
