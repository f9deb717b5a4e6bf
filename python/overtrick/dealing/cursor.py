"""A place among the tokens of a constraint's text, and errors that name it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from overtrick.model.errors import MalformedError, quoted

from .tokens import Token, tokens

DEEPEST = 30


class Cursor:
    def __init__(self, text: str) -> None:
        self._text, self._tokens, self._at, self._depth = text, tokens(text), 0, 0

    @contextmanager
    def _deeper(self) -> Iterator[None]:
        self._depth += 1
        if self._depth > DEEPEST:
            self._fail(self._next, f"brackets go at most {DEEPEST} deep")
        yield
        self._depth -= 1

    @property
    def _next(self) -> Token:
        return self._tokens[self._at]

    def _take(self) -> Token:
        self._at += 1
        return self._tokens[self._at - 1]

    def _accept(self, text: str) -> bool:
        return self._next.text == text and bool(self._take())

    def _require(self, text: str) -> None:
        if not self._accept(text):
            self._expected(repr(text))

    @contextmanager
    def _blaming(self, token: Token) -> Iterator[None]:
        try:
            yield
        except MalformedError as error:
            self._fail(token, str(error))

    def _expected(self, what: str) -> NoReturn:
        self._fail(self._next, f"expected {what}")

    def _fail(self, token: Token, cause: str) -> NoReturn:
        found = "its end" if token.kind == "end" else quoted(self._text[token.start : token.end])
        raise MalformedError(f"{quoted(self._text)}, column {token.start + 1}, at {found}: {cause}") from None
