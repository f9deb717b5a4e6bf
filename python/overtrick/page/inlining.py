"""The page's modules and style sheets, joined into one script and one sheet for a file that works offline."""

from __future__ import annotations

import re
from pathlib import Path

_IMPORT = re.compile(r'^import \{([^}]*)\} from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|function|async function) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)


def inline_script(entry: Path) -> str:
    """`entry` and all that it imports. Modules use named imports and exported declarations, and form no circle."""
    modules: dict[Path, str] = {}

    def include(path: Path, importers: tuple[Path, ...]) -> str:
        if path in importers:
            raise ValueError(f"{path.name} imports itself by way of {importers[-1].name}")
        if path not in modules:

            def bind(found: re.Match[str]) -> str:
                module = include((path.parent / found[2]).resolve(), (*importers, path))
                return f"const {{{found[1].replace(' as ', ': ')}}} = {module};"

            source = _IMPORT.sub(bind, path.read_text(encoding="utf-8"))
            names = ", ".join(name for _, name in _EXPORT.findall(source))
            source = _EXPORT.sub(r"\1", source)
            if other := _OTHER_FORM.search(source):
                raise ValueError(f"{path.name}: {other[0]!r} cannot be inlined")
            modules[path] = f"await (async () => {{\n{source}return {{ {names} }};\n}})()"
        return f"module{list(modules).index(path)}"

    include(entry.resolve(), ())
    return "".join(f"const module{index} = {module};\n" for index, module in enumerate(modules.values()))


def inline_style(entry: Path) -> str:
    return _STYLE_IMPORT.sub(lambda found: inline_style(entry.parent / found[1]), entry.read_text(encoding="utf-8"))
