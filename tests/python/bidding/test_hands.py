"""A test hand for each rule. A line of hands/SYSTEM.txt is `auction | hand | call`, and perhaps `| All michaels=off`.

North deals. `#` starts a comment.
"""

import ast
import inspect
from pathlib import Path

import pytest

import overtrick as ot
from overtrick import bidding
from overtrick.bidding.api import meaning_of
from overtrick.bidding.conventions import slams
from overtrick.bidding.engine import meanings
from overtrick.bidding.engine.rules import Rule

PACKAGE = Path(bidding.__file__).parent
FILES = sorted((Path(__file__).parent / "hands").glob("*.txt"))


def cases(path):
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if text := line.partition("#")[0].strip():
            auction, hand, call, *settings = (part.strip() for part in text.split("|"))
            yield number, auction, hand, call, " ".join(settings).split()


def choice_for(name, auction, hand, settings):
    pairs = (word.split("=") for word in settings if "=" in word)
    switches = {name: {"on": True, "off": False}.get(value, value) for name, value in pairs}
    vulnerable = next((word for word in settings if "=" not in word), "None")
    return ot.system(name, **switches).choose(hand, auction, vulnerable)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_hand_makes_its_call(path):
    wrong = []
    for number, auction, hand, call, settings in cases(path):
        choice = choice_for(path.stem, auction, hand, settings)
        if choice.call != call:
            wrong.append(f"{path.name}:{number}: {auction} | {hand} | {call}, but {choice.call}: {choice.meaning}")
    assert not wrong, "\n" + "\n".join(wrong)


def rules_written():
    """Where each `Rule(...)` stands in the tables."""
    paths = [*(PACKAGE / "systems").rglob("*.py"), *(PACKAGE / "conventions").rglob("*.py")]
    return {
        (str(path), node.lineno)
        for path in paths
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Rule"
    }


def test_every_rule_has_a_hand(monkeypatch):
    origins, made, make = {}, [], Rule.__init__

    def make_and_note(rule, *arguments, **named):
        caller = inspect.currentframe().f_back
        origins[id(rule)] = caller.f_code.co_filename, caller.f_lineno
        made.append(rule)  # so that no other rule takes its id
        make(rule, *arguments, **named)

    monkeypatch.setattr(Rule, "__init__", make_and_note)
    meanings.forget()
    slams._laydowns.cache_clear()
    used = set()
    for path in FILES:
        for _, auction, hand, _, settings in cases(path):
            choice = choice_for(path.stem, auction, hand, settings)
            used.add(
                origins.get(id(meaning_of(choice).turn.choose(ot.Hand(hand).bits).rule))
            )  # judgement remembers its own
    untested = [f"{Path(path).relative_to(PACKAGE)}:{line}" for path, line in sorted(rules_written() - used)]
    assert not untested, "no test hand for the rules at\n" + "\n".join(untested)
