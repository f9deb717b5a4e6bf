"""Usage: python site/assemble.py TOOLS CORE.so FOLDER

Lays the site out, from what scripts/build-site has fetched and compiled:

    *.html, service-worker.js, manifest.webmanifest    the only addresses whose content changes
    RELEASE/                                           the pages' modules, styles and icons
    engine/                                            Python and its packages, each named after its content

So no cache, of the browser's or the host's, can mix two releases, and a new release reuses the parts that it shares.
"""

import hashlib
import json
import re
import runpy
import shutil
import sys
from pathlib import Path

from archives import Files, engine_files, licences, read_folder

SITE = Path(__file__).resolve().parent
PACKAGE = SITE.parent / "python" / "overtrick"
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' blob:; "
    "worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
HEAD = f"""<meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy" content="{POLICY}">
  <meta name="theme-color" content="#17694a">
  <link rel="manifest" href="manifest.webmanifest">
  <link rel="apple-touch-icon" href="site/icon-192.png">
  <link rel="stylesheet" href="site/banner.css">
  <script src="site/browser-check.js"></script>"""
_ADDRESS = re.compile(r'(?<=")[\w/.-]+\.(?:js|css|svg|png)(?=")')


def digest(files: Files) -> str:
    return hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:12]


def site_files(tools: Path, core: Path) -> Files:
    pyodide, parts = tools / "node_modules" / "pyodide", engine_files(tools, PACKAGE, core)
    engine = {name: f"engine/{digest({name: content})}-{name}" for name, content in parts.items()}
    listing = {name: {"address": engine[name], "bytes": len(content)} for name, content in parts.items()}
    # Run by its path, since this Python has not the package's dependencies.
    pages = runpy.run_path(str(PACKAGE / "page" / "__init__.py"))["page_files"]()
    files = {
        **{name: path.read_bytes() for name, path in pages.items()},
        **read_folder(SITE / "page"),
        # Not every host knows that .mjs is JavaScript.
        **{f"site/{name}.js": (pyodide / f"{name}.mjs").read_bytes() for name in ("pyodide", "pyodide.asm")},
        "site/engine.js": _module(
            ENGINE=listing, PYODIDE=json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
        ),
        "licences.txt": licences(tools, SITE),
    }
    release = digest({**files, "head": HEAD.encode()})
    service_worker = files.pop("service-worker.js").decode()
    laid_out = dict(_placed(name, content, release) for name, content in files.items())
    laid_out |= {engine[name]: content for name, content in parts.items()}
    facts = json.dumps({"name": release, "files": sorted(laid_out)})
    return laid_out | {"service-worker.js": f"const RELEASE = {facts};\n{service_worker}".encode()}


def _module(**constants: object) -> bytes:
    return "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in constants.items()).encode()


def _placed(name: str, content: bytes, release: str) -> tuple[str, bytes]:
    if not name.endswith((".html", ".webmanifest", ".txt")):
        return f"{release}/{name}", content
    if name.endswith(".txt"):
        return name, content
    text = content.decode().replace('<meta charset="utf-8">', HEAD)
    return name, _ADDRESS.sub(rf"{release}/\g<0>", text).encode()


def write_folder(files: Files, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    print(f"{folder}: {len(files)} files, {sum(map(len, files.values())):,} bytes")


if __name__ == "__main__":
    tools, core, folder = map(Path, sys.argv[1:])
    write_folder(site_files(tools, core), folder)
