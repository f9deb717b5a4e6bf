"""A page's modules and style sheets, carried inside one file that works offline."""

from __future__ import annotations

import base64
import hashlib
import json
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

_PACKAGE = Path(__file__).resolve().parents[1]
_MODULE_ADDRESS = re.compile(r'(?<=from ")\.\.?/[\w./-]+\.js(?=";$)', re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)
# Under 'strict-dynamic' a script that a trusted one adds may import, so the policy need not allow every data address.
_START = 'document.head.append(Object.assign(document.createElement("script"), {{ type: "module", src: {} }}));'


class Scripts(NamedTuple):
    html: str
    policy: str  # the directives of a Content Security Policy that lets them run, and no others


def inline_scripts(entry: Path, solver: str = "") -> Scripts:
    """Runs the module `entry`, after the WebAssembly solver's classic script if there is one."""
    imports: dict[str, str] = {}
    start = _data_address(f'import "{_add_module(entry, imports)}";')
    scripts = {"text/javascript": solver} if solver else {}
    scripts |= {"importmap": json.dumps({"imports": imports}), "module": _START.format(json.dumps(start))}
    hashes = " ".join(map(policy_hash, scripts.values()))
    return Scripts(
        "".join(f'<script type="{kind}">{text}</script>\n' for kind, text in scripts.items()),
        f"script-src {hashes} 'strict-dynamic' 'wasm-unsafe-eval'; worker-src blob:",
    )


def inline_style(entry: Path) -> str:
    return _STYLE_IMPORT.sub(lambda found: inline_style(entry.parent / found[1]), entry.read_text(encoding="utf-8"))


def policy_hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _add_module(path: Path, imports: dict[str, str]) -> str:
    """Its name in the import map. Nothing can be relative to a data address, so it imports by those names too."""
    name = path.resolve().relative_to(_PACKAGE).as_posix()
    if name not in imports:
        imports[name] = ""
        source = path.read_text(encoding="utf-8")
        imports[name] = _data_address(
            _MODULE_ADDRESS.sub(lambda found: _add_module(path.parent / found[0], imports), source)
        )
    return name


def _data_address(source: str) -> str:
    return "data:text/javascript;charset=utf-8," + quote(source, safe=" !$&'()*+,/:;=>?@[]`{|}")
