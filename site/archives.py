"""The engine's large files. Python comes as byte code, since compiling it in the browser would take seconds."""

import gzip
import io
import marshal
from fnmatch import fnmatchcase
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

Files = dict[str, bytes]

# What no page can reach.
UNUSED_STDLIB = """
    _pyrepl/* dbm/* multiprocessing/* unittest/* wsgiref/* xml/dom/* xml/sax/* xmlrpc/* _pydatetime.py _pyio.py
    doctest.py ftplib.py imaplib.py mailbox.py optparse.py pdb.py pickletools.py poplib.py pydoc.py smtplib.py
"""
UNUSED_LIBRARIES = """
    */tests/* *_tests.cpython-* *.dist-info/* *.pyi *.pxd *.h *.a bin/* pybind11/*
    numpy/_core/include/* numpy/_core/lib/* numpy/_pyinstaller/* numpy/f2py/* numpy/fft/* numpy/polynomial/*
    numpy/linalg/lapack_lite.cpython-* numpy/random/_examples/* numpy/testing/*
"""
UNUSED_PACKAGE = """
    *.so *.pyd */__pycache__/* overtrick/__main__.py overtrick/_core/* overtrick/batch/* overtrick/bench/*
    overtrick/cli/* overtrick/lib/* overtrick/matches/* overtrick/page/* overtrick/reports/*
    overtrick/web/application.py overtrick/web/guards.py overtrick/web/replies.py overtrick/web/*serving.py
"""

_WITHOUT_DOCSTRINGS = 2  # and without assertions, which Overtrick's own code keeps
_HEADER = MAGIC_NUMBER + bytes(12)  # with no source beside it, a file's date and size are not looked at


def read_folder(folder: Path, prefix: str = "") -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def engine_files(tools: Path, package: Path, core: Path) -> Files:
    pyodide = tools / "node_modules" / "pyodide"
    with ZipFile(pyodide / "python_stdlib.zip") as archive:
        stdlib = {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}
    own = _without(read_folder(package, "overtrick/"), UNUSED_PACKAGE) | {f"overtrick/{core.name}": core.read_bytes()}
    # Some hosts would unpack a .gz on the way.
    return {
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "stdlib.bin": _archive(_without(stdlib, UNUSED_STDLIB), _WITHOUT_DOCSTRINGS),
        "libraries.bin": _archive(_without(read_folder(tools / "libraries"), UNUSED_LIBRARIES), _WITHOUT_DOCSTRINGS),
        "overtrick.bin": _archive(own, optimize=0),
    }


def licences(tools: Path, site: Path) -> bytes:
    paths = [site.parent / "LICENSE", tools / "python/lib/python3.14/LICENSE.txt"]
    paths += sorted(path for path in tools.glob("libraries/*.dist-info/**/*") if _is_licence(path))
    names = ["Overtrick", "Python", *(path.relative_to(tools / "libraries").as_posix() for path in paths[2:])]
    texts = (f"\n\n==== {name} ====\n\n".encode() + path.read_bytes() for name, path in zip(names, paths, strict=True))
    return (site / "notice.txt").read_bytes() + b"".join(texts)


def _is_licence(path: Path) -> bool:
    return path.is_file() and path.name.upper().startswith(("LICENSE", "COPYING"))


def _without(files: Files, patterns: str) -> Files:
    return {name: files[name] for name in files if not any(fnmatchcase(name, each) for each in patterns.split())}


def _archive(files: Files, optimize: int) -> bytes:
    """Compressed as a whole, which saves a tenth. The same files give the same bytes."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
                name, content = f"{name}c", _HEADER + marshal.dumps(code)
            archive.writestr(ZipInfo(name), content)
    return gzip.compress(buffer.getvalue(), mtime=0)
