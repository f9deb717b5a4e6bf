"""The manual's links lead somewhere, its commands use options that exist, and its reference is up to date."""

import doctest
import re
import runpy
import shlex
from pathlib import Path

import pytest

import overtrick as ot
from overtrick.cli.app import COMMANDS, _build

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def prose(page):
    return re.sub("```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall("^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page.resolve(), anchor


@each_page
def test_links_and_anchors_resolve(page):
    for target, anchor in links(page):
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page():
    assert {page.resolve() for page in PAGES[1:]} <= {target for target, _ in links(PAGES[0])}


@each_page
def test_commands_use_real_options(page):
    text, app = page.read_text(encoding="utf-8").replace("\\\n", ""), _build()
    for command, rest in re.findall(r"(?:^|`|\| )overtrick ([a-z]+)\b([^`\n]*)", text, re.MULTILINE):
        assert command in COMMANDS
        known = {name for argument in app[command].assemble_argument_collection() for name in argument.names}
        options = (re.match(r"--[a-z][\w-]*|-[a-z]", word, re.IGNORECASE) for word in shlex.split(rest, comments=True))
        assert {option[0] for option in options if option} <= known | {"--help"}


def test_the_reference_is_up_to_date():
    pages = runpy.run_path(ROOT / "tools" / "reference.py")["pages"]()
    stale = [path.name for path, text in pages.items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "run python tools/reference.py"


@pytest.mark.parametrize("name", [name for name in ot.__all__ if hasattr(getattr(ot, name), "__qualname__")])
def test_a_public_name_has_a_docstring_whose_examples_run(name, monkeypatch):
    monkeypatch.chdir(ROOT)
    value, runner = getattr(ot, name), doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    assert value.__doc__ and not value.__doc__.startswith(f"{name}(")
    for example in doctest.DocTestFinder().find(value, name, globs={"ot": ot}):
        assert not runner.run(example).failed
