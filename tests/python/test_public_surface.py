"""What programs may rely on. A line in public_surface.txt may be added to, but nothing in it is ever taken away."""

import inspect
import subprocess
import sys
import threading
from enum import Enum
from pathlib import Path

import overtrick as ot
from overtrick.cli.app import COMMANDS, _build
from overtrick.game import Session
from overtrick.web.application import application

PINNED = Path(__file__).with_name("public_surface.txt")


def arguments(function):
    """Their names and kinds, with `=` after those that may be left out."""
    bare = [
        one.replace(annotation=one.empty, default=one.empty if one.default is one.empty else ...)
        for one in inspect.signature(function).parameters.values()
        if one.name not in ("self", "cls") and not one.name.startswith("_")
    ]
    return str(inspect.Signature(bare)).replace("Ellipsis", "")


def members(kind):
    found = {}
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("overtrick"):
            found |= dict.fromkeys(inspect.get_annotations(base)) | dict(vars(base))
    for name, member in sorted(found.items()):
        function = getattr(member, "__func__", member)
        if name == "__init__" and not issubclass(kind, Enum) and inspect.isfunction(function):
            yield arguments(function)
        elif not name.startswith("_"):
            yield f".{name}{arguments(function) if inspect.isfunction(function) else ''}"


def names():
    for name in ot.__all__:
        value = getattr(ot, name)
        yield name + (arguments(value) if inspect.isfunction(value) else "")
        if inspect.isclass(value):
            yield from (name + member for member in members(value))


def flags():
    app = _build()
    for command in COMMANDS:
        for argument in app[command].assemble_argument_collection(default_parameter=app.default_parameter):
            if not argument.children:
                yield " ".join(["overtrick", command, *argument.names])


def routes():
    app = application(Session(), threading.Event())
    while not hasattr(app, "routes"):
        app = app._app
    for route in app.routes:
        if route.path == "/" or route.path.startswith("/api"):
            yield f"{min(route.methods)} {route.path}"


def test_the_names_flags_and_routes_are_the_pinned_ones():
    assert [*names(), *flags(), *routes()] == PINNED.read_text().splitlines()


def test_only_the_public_names_are_attributes():
    asked = "print(ot.dealing.valuation.queens, *(hasattr(ot, name) for name in ('robots', 'batch', 'reports')))"
    done = subprocess.run([sys.executable, "-c", f"import overtrick as ot; {asked}"], capture_output=True, text=True)
    assert done.stdout == "queens False False False\n"
