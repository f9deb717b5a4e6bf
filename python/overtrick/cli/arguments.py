"""How the parser turns words into values, and its errors worded like every other."""

from __future__ import annotations

import difflib
import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import dropwhile
from typing import Any

import cyclopts
from cyclopts import App, CoercionError, CycloptsError, Token

from overtrick.model import MalformedError
from overtrick.model.errors import quoted

# Anything else that starts with a hyphen is a value: standard input, a void, undertricks.
_OPTION = re.compile(r"(--[a-z][\w-]*|-[a-z])(?:=.*|\w*)", re.IGNORECASE | re.DOTALL)
_WHOLE_NUMBERS = (int, int | None, list[int], list[int] | None)


def unknown(word: str, what: str, known: Collection[str], command: str) -> MalformedError:
    close = difflib.get_close_matches(word.lower(), known, n=1, cutoff=0.75)
    advice = f"did you mean {close[0]}?" if close else f"see {command} --help"
    return MalformedError(f"{quoted(word)} is not {what}; {advice}")


def whole_number_in(text: str) -> int | None:
    """The whole number that `text` spells exactly, so `1e6` is a million and `2.5` is none."""
    with suppress(ValueError):
        if float(text).is_integer() and (number := Decimal(text)) == int(number):
            return int(number)
    return None


def converter_for(words: Sequence[str]) -> Callable[[Any, Sequence[Token]], Any]:
    """Every argument's converter. Left alone, the parser would take an option for a file, and round a fraction."""
    after_dashes = dropwhile(lambda word: word != "--", words)
    surely_values = {*after_dashes, *(word.partition("=")[2] for word in words)}

    def converted(kind: Any, tokens: Sequence[Token]) -> Any:
        values = [whole_number_in(token.value) if kind in _WHOLE_NUMBERS else token.value for token in tokens]
        for token, value in zip(tokens, values, strict=True):
            if value is None or (_OPTION.fullmatch(token.value) and token.value not in surely_values):
                raise CoercionError(token=token)
        exact = [token.evolve(value=str(value)) for token, value in zip(tokens, values, strict=True)]
        return cyclopts.convert(kind, exact)

    return converted


def reworded(error: CycloptsError, app: App) -> str:
    name = "".join(error.command_chain or ())
    command, argument, token = f"overtrick {name}".strip(), error.argument, getattr(error, "token", None)
    flag = getattr(error, "keyword", None) or (token and token.keyword)
    left_over = [token.value] if token else error.unused_tokens or ()
    option = next(filter(None, map(_OPTION.fullmatch, left_over)), None)
    if isinstance(error, cyclopts.RepeatArgumentError) and flag:
        return f"{flag} is given twice"
    if flag and (isinstance(error, cyclopts.MissingArgumentError) or (argument and option and not argument.is_flag())):
        return f"{flag} needs a value"
    if option and name and not flag:
        known = [flag for argument in app[name].assemble_argument_collection() for flag in argument.names]
        return str(unknown(option[1], f"an option of {name}", known, command))
    if isinstance(error, cyclopts.UnusedCliTokensError) and error.unused_tokens:
        return f"{quoted(error.unused_tokens[0])} is one argument too many; see {command} --help"
    if isinstance(error, cyclopts.MissingArgumentError) and argument:
        return f"{argument.name} is missing; see {command} --help"
    if isinstance(error, CoercionError) and argument and token:
        kind = "a whole number" if argument.hint in _WHOLE_NUMBERS else "a number"
        expected = "takes no value" if argument.is_flag() else f"must be {kind}"
        return f"{flag or argument.name} {expected}, not {quoted(token.value)}"
    return str(error)
