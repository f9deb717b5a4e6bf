"""Writes docs/reference/ from the commands' help, the game's settings, the systems and the docstrings."""

from __future__ import annotations

import inspect
import re
import sys
import textwrap
from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

import msgspec

import overtrick as ot
from overtrick.bidding.cards.printing import CONVENTIONS
from overtrick.bidding.conventions import NEEDS, RIVALS
from overtrick.cli import app as command_line
from overtrick.cli.terminal.commands import COMMANDS as TYPED_COMMANDS
from overtrick.game import Session, actions, queries
from overtrick.game.rules.options import GROUPS, OPTIONS, Option

FOLDER = Path(__file__).parents[1] / "docs" / "reference"
NOTICE = "<!-- Written by tools/reference.py. Change the source and run that, rather than editing this file. -->"
Blocks = Iterator[str]


def table(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    lines = [[" ".join(cell.replace("|", r"\|").split()) for cell in row] for row in (headings, *rows)]
    lines.insert(1, ["---"] * len(lines[0]))
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def coded(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def docstring(value: Any) -> str:
    """What the source says of `value`, without what Python writes for a class that says nothing."""
    own = (vars(value).get("__doc__") if inspect.isclass(value) else value.__doc__) or ""
    if inspect.isclass(value) and own.startswith((f"{value.__name__}(", "An enumeration")):
        return ""
    return re.sub(r"^>>> .*(\n.+)*", r"```python\n\g<0>\n```", inspect.cleandoc(own), flags=re.MULTILINE)


def commands() -> Blocks:
    app = command_line._build()
    yield "# Commands"
    yield "`overtrick COMMAND --help` says the same. `python -m overtrick` works too."
    yield table(("command", "job"), ((f"[`{name}`](#{name})", job) for name, (_, job) in command_line.COMMANDS.items()))
    for name, (usage, _) in command_line.COMMANDS.items():
        arguments = app[name].assemble_argument_collection(
            default_parameter=app.default_parameter, parse_docstring=True
        )
        yield f"## {name}"
        yield f"`overtrick {name} {usage} [OPTIONS]`"
        yield docstring(app[name].default_command).partition("\n\nParameters\n")[0]
        yield table(
            ("argument", "meaning"),
            ((coded(one.names), _argument_help(one)) for one in arguments if one.show),
        )


def _argument_help(argument: Any) -> str:
    default = argument.field_info.default
    is_shown = type(default) in (int, float, str) and default != ""
    return (argument.parameter.help or "") + f" The default is `{default}`." * is_shown


def game() -> Blocks:
    yield "# The game's settings and commands"
    yield "## Settings"
    yield (
        "Change them on the page, with `set` in the terminal, or with `--set NAME=VALUE`. Each side's"
        " [conventions](systems.md) are settings too, such as `our_conventions.stayman`."
    )
    for group, options in GROUPS.items():
        yield f"### {group}"
        rows = ((f"`{one.name}`", _values(one), f"{one.label}. {one.help}", _APPLIES[one.applies]) for one in options)
        yield table(("name", "values, the default first", "meaning", "from"), rows)
    yield "## The terminal"
    yield "Three letters of a command are enough."
    rows = ((coded([f"{name} {one.arguments}".strip()]), one.help) for name, one in TYPED_COMMANDS.items())
    yield table(("type", "for"), rows)
    yield from _class(Session, "## Session")
    for title, base in (("Actions", actions.Action), ("Questions", queries.Query)):
        yield f"## {title}"
        yield docstring(base)
        yield table(
            ("type", "fields, optional in brackets", "meaning"),
            (_message(kind, base) for kind in base.__subclasses__()),
        )


_APPLIES = {"now": "now", "deal": "the next deal", "game": "the next game"}


def _values(option: Option) -> str:
    if option.choices:
        return coded(sorted(option.choices, key=lambda value: value != option.default))
    if option.limits:
        return "{}; from {} to {}".format(option.default, *option.limits)
    return {True: "on, off", False: "off, on"}.get(option.default, "none, or text")


def _message(kind: Any, base: Any) -> tuple[str, str, str]:
    def field(one: msgspec.structs.FieldInfo) -> str:
        literals = [part for part in (one.type, *get_args(one.type)) if get_origin(part) is Literal]
        name = f"`{one.name}`" if one.required else f"[`{one.name}`]"
        return name + "".join(f": {coded(get_args(part))}" for part in literals)

    own = (one for one in msgspec.structs.fields(kind) if one.name not in base.__struct_fields__)
    return f"`{kind.__struct_config__.tag}`", "; ".join(map(field, own)), docstring(kind)


def systems() -> Blocks:
    played = {name: ot.system(name) for name in OPTIONS["our_system"].choices}
    yield "# Systems and conventions"
    yield "`overtrick bid --card --system NAME` prints a system's convention card and all its tables."
    yield table(("system", "in short"), ((f"`{name}`", system.summary) for name, system in played.items()))
    for heading, lines in CONVENTIONS.items():
        yield f"## {heading}"
        yield table(("switch", "meaning", "on in", "offered in"), (_switch(*line, played) for line in lines.items()))


def _switch(switch: str, words: tuple[str, str], played: dict[str, ot.System]) -> tuple[str, ...]:
    meaning = "{}. {}".format(*words)
    if switch in NEEDS:
        meaning += f" It needs {coded(NEEDS[switch])}."
    if rivals := [other for group in RIVALS if switch in group for other in group if other != switch]:
        meaning += f" It takes the place of {coded(rivals)}."
    sides = ([name for name in played if played[name].conventions.get(switch) is on] for on in (True, False))
    return f"`{switch}`", meaning, *map(coded, sides)


_PARTS = {
    "model": "Cards, deals and boards",
    "solver": "Solving",
    "batch": "Batches",
    "scoring": "Scoring",
    "formats": "Files",
    "reports": "Reports",
    "dealing": "Dealing and valuation",
    "simulation": "Simulations",
    "bidding": "Bidding",
    "robots": "Robots",
    "matches": "Matches",
    "analysis": "Analysis",
    "coach": "Practice",
}


def python() -> Blocks:
    def place(name: str) -> int:
        return list(_PARTS).index(getattr(ot, name).__module__.split(".")[1])

    listed = {value for value in map(ot.__getattr__, ot.__all__) if inspect.isclass(value)}
    yield "# Python"
    yield "The examples follow `import overtrick as ot`. Whatever takes a value, such as a deal, takes its text too."
    for index, names in groupby(sorted(ot.__all__, key=lambda name: (place(name), name.lower(), name)), place):
        yield f"## {list(_PARTS.values())[index]}"
        constants = []
        for name in names:
            value = getattr(ot, name)
            if inspect.isclass(value):
                yield from _class(value, f"### class {name}")
            elif inspect.isfunction(value):
                yield from (f"### {name}", f"`{name}{_signature(value)}`", docstring(value))
            else:
                constants.append(name)
                continue
            for part in _parts(value, listed):
                yield from (f"#### {part.__name__}", docstring(part))
        if constants:
            yield from (
                "### Counts and constraints",
                f"{coded(constants)}. [Valuation](#class-valuation) defines them.",
            )


def _signature(function: Any) -> str:
    def plain(one: inspect.Parameter) -> inspect.Parameter:
        default = str(one.default) if isinstance(one.default, str) else one.default
        return one.replace(annotation=one.empty, default=default)

    given = inspect.signature(function).parameters.values()
    return str(
        inspect.Signature([plain(one) for one in given if one.name not in ("self", "cls") and one.name[0] != "_"])
    )


def _members(kind: type) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("overtrick"):
            found |= vars(base)
    unwrapped = {name: _function(member) for name, member in found.items() if name == "__init__" or name[0] != "_"}
    return {name: (found[name], function) for name, function in unwrapped.items() if inspect.isfunction(function)}


def _function(member: Any) -> Any:
    return next((getattr(member, name) for name in ("fget", "func", "__func__") if hasattr(member, name)), member)


def _class(kind: type, heading: str) -> Blocks:
    members = _members(kind)
    _, constructor = members.pop("__init__", (None, None))
    yield heading
    if constructor and constructor.__code__.co_filename.endswith(".py") and not issubclass(kind, Enum):
        yield f"`{kind.__name__}{_signature(constructor)}`"
    yield docstring(kind)
    rows = [
        (
            f"`{name}{'' if isinstance(member, property | cached_property) else _signature(function)}`",
            docstring(function),
        )
        for name, (member, function) in members.items()
    ]
    if rows:
        yield table(("member", "meaning"), rows)


def _parts(value: Any, listed: set[type]) -> Iterator[type]:
    """The classes that `value` gives or holds, which users meet but do not import. Each is given once."""
    hints = inspect.get_annotations(value)
    wanted = [hint for name, hint in hints.items() if (name[0] != "_" if inspect.isclass(value) else name == "return")]
    for word in re.findall(r"\w+", " ".join(map(str, wanted))):
        part = vars(sys.modules[value.__module__]).get(word) or _imported_for_hints(value).get(word)
        if inspect.isclass(part) and part.__module__.startswith("overtrick") and part not in listed:
            listed.add(part)
            yield part
            yield from _parts(part, listed)


def _imported_for_hints(value: Any) -> dict[str, Any]:
    """What the module of `value` imports only under `TYPE_CHECKING`."""
    module = sys.modules[value.__module__]
    names = {"__name__": module.__name__, "__package__": module.__package__}
    for block in re.findall(r"^if TYPE_CHECKING:\n((?: .*\n|\n)+)", inspect.getsource(module), re.MULTILINE):
        exec(textwrap.dedent(block), names)
    return names


def pages() -> dict[Path, str]:
    made = (commands, game, systems, python)
    return {FOLDER / f"{page.__name__}.md": "\n\n".join(filter(None, (NOTICE, *page()))) + "\n" for page in made}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
