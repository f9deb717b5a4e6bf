"""A script's words and syntax, and what is said when they are wrong."""

from __future__ import annotations

import re
from difflib import get_close_matches
from functools import cache
from typing import Any, NamedTuple

from lark import Lark, Token, UnexpectedCharacters, UnexpectedToken
from lark.exceptions import VisitError
from lark.visitors import Transformer_NonRecursive

from overtrick.model.errors import quoted

LONGEST_SCRIPT = 500_000

# Nothing ends a statement, so each takes as much as it can: the parser shifts where it could also reduce.
_GRAMMAR = r"""
start: _statement*
_statement: title | seed | limit | vulnerable | dealer | predeal | pointcount | altcount
    | condition | definition | actions

title: _TITLE TEXT
seed: _SEED NUMBER
limit: LIMIT NUMBER
vulnerable: _VULNERABLE SIDES
dealer: _DEALER SEAT
predeal: _PREDEAL (given_cards | given_length)+
given_cards: SEAT ","? (HOLDING | NAME) ("," (HOLDING | NAME))*
given_length: SUIT "(" SEAT ")" EQUAL NUMBER
pointcount: POINTCOUNT integer*
altcount: _ALTCOUNT NUMBER integer*
condition: _CONDITION? value
definition: NAME "=" value
integer: MINUS? NUMBER

actions: _ACTION (_action ("," _action)* ","?)?
_action: layout | layout_with_value | pages | line | average | frequency
layout: LAYOUT
layout_with_value: SHORT_LAYOUT ("(" value ")")?
pages: _PRINT "(" SEAT ("," SEAT)* ")"
line: _PRINTES "(" _piece ("," _piece)* ")" | _PRINTES (TEXT | NEWLINE) ("," _piece)*
_piece: TEXT | NEWLINE | value
average: _AVERAGE [TEXT] value
frequency: FREQUENCY [TEXT] "(" axis ("," axis)? ")"
axis: value "," integer "," integer

?value: either | either "?" value ":" value -> choice
?either: both | either OR both -> binary
?both: equality | both AND equality -> binary
?equality: order | equality (EQUAL | UNEQUAL) order -> binary
?order: sum | order ORDER sum -> binary
?sum: product | sum (PLUS | MINUS) product -> binary
?product: signed | product TIMES signed -> binary
?signed: atom | (NOT | MINUS) signed -> unary
?atom: "(" value ")"
    | NUMBER -> number
    | NAME -> variable
    | SUIT "(" SEAT ")" -> length
    | COUNT "(" SEAT ["," SUIT] ")" -> count
    | _QUALITY "(" SEAT "," SUIT ")" -> quality
    | _CCCC "(" SEAT ")" -> cccc
    | HASCARD "(" SEAT "," CARD ")" -> hascard
    | SHAPE "(" SEAT ","? pattern (","? pattern)* ")" -> shape
    | _TRICKS "(" SEAT "," (SUIT | NOTRUMP) ")" -> tricks
    | _SCORE "(" (RISK | SIDES) "," CONTRACT "," value ")" -> score
    | _IMPS "(" value ")" -> imps
    | RANDOM "(" value ")" -> random
pattern: [PLUS | MINUS] [ANY] (LENGTHS | NUMBER)

// Later versions of dealer added these two, so a script may also have variables of these names.
_TITLE.2: /title(?=\s*")/
_SEED.2: /seed(?=[ \t]+[0-9])/
// `_with_kind` gives some of these another kind.
NAME: /[A-Za-z][A-Za-z0-9_]*/
NUMBER: /[0-9][0-9x]{3}(?![0-9])|[2-9][SHDC]|[0-9]+/
TEXT: /"[^"]*"/
NEWLINE: "\\n"
OR: "||"
AND: "&&"
EQUAL: "=="
UNEQUAL: "!="
ORDER: /[<>]=?/
PLUS: "+"
MINUS: "-"
TIMES: /[*%]|\/(?![*\/])/
NOT: "!"
%ignore /[\s\ufeff\u200b\x1a]+/
%ignore /(#|\/\/)[^\n]*/
%ignore /\/\*[\s\S]*?\*\//
%declare LIMIT _VULNERABLE SIDES _DEALER SEAT _PREDEAL HOLDING SUIT POINTCOUNT _ALTCOUNT _CONDITION _ACTION
%declare LAYOUT SHORT_LAYOUT _PRINT _PRINTES _AVERAGE FREQUENCY COUNT _QUALITY _CCCC HASCARD CARD SHAPE _TRICKS NOTRUMP
%declare _SCORE RISK CONTRACT _IMPS RANDOM ANY LENGTHS
"""

_WORDS_BY_KIND = {
    "LIMIT": "generate produce",
    "SIDES": "none ns NS ew EW all",
    "SEAT": "north east south west",
    "SUIT": "club clubs diamond diamonds heart hearts spade spades",
    "NOTRUMP": "notrump notrumps",
    "LAYOUT": "printall printew printns printpbn",
    "SHORT_LAYOUT": "printcompact printoneline",
    "COUNT": "hcp hcps control controls loser losers ten tens jack jacks queen queens king kings ace aces "
    "top2 top3 top4 top5 c13 pt0 pt1 pt2 pt3 pt4 pt5 pt6 pt7 pt8 pt9",
    "RISK": "nv vul",
    "RANDOM": "rnd",
    "_TRICKS": "trick tricks",
    "_IMPS": "imp imps",
}
_NAMED_FOR_THEIR_WORD = (
    "_VULNERABLE _DEALER _PREDEAL POINTCOUNT _ALTCOUNT _CONDITION _ACTION _PRINT _PRINTES _AVERAGE FREQUENCY "
    "_QUALITY _CCCC HASCARD SHAPE _SCORE ANY AND OR NOT"
)
KEYWORDS = {word: kind for kind, words in _WORDS_BY_KIND.items() for word in words.split()}
KEYWORDS |= {kind.strip("_").lower(): kind for kind in _NAMED_FOR_THEIR_WORD.split()}

_OTHER_WORDS = re.compile(
    r"(?P<NUMBER>[0-9]+)|(?P<LENGTHS>[0-9x]{4})|(?P<CARD>[2-9TJQKA][SHDC])"
    r"|(?P<HOLDING>[SHDC]A?K?Q?J?T?9?8?7?6?5?4?3?2?)|(?P<CONTRACT>x[1-7][CDHSN]x{0,2})"
)

# What the parser wanted, by a kind of token that it would have taken. The first that fits is said.
_WANTED = {
    "$END": "an operator or a new statement",
    "COUNT": "a value",
    "LAYOUT": "an action, such as printall",
    "LENGTHS": "a shape, such as 5431 or any 55xx",
    "HOLDING": "cards, such as SAQ5",
    "SEAT": "north, east, south or west",
    "SUIT": "a suit, such as spades",
    "CARD": "a card, such as AS or TC",
    "CONTRACT": "a contract, such as x3N",
    "RISK": "nv or vul",
    "SIDES": "none, ns, ew or all",
    "NUMBER": "a number",
    "LPAR": "'('",
    "COLON": "':'",
    "RPAR": "')'",
    "COMMA": "','",
    "EQUAL": "'=='",
}


class Place(NamedTuple):
    line: int
    column: int

    @classmethod
    def of(cls, token: Token) -> Place:
        return cls(token.line or 1, token.column or 1)

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}"


class Mistake(Exception):
    """Whoever catches it adds the script's name."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(f"{place}: {cause}")


def suggestion(word: str, variables: list[str]) -> str:
    known = [*KEYWORDS, *variables]
    near = [name for name in known if name.lower() == word.lower()] or get_close_matches(word[:50], known, 1, 0.75)
    return f"; did you mean {near[0]}?" if near else ""


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic", lexer_callbacks={"NAME": _with_kind, "NUMBER": _with_kind})


def parse(text: str, reader: Transformer_NonRecursive[Token, Any]) -> None:
    """Calls `reader`'s method for each rule, from the inside out."""
    try:
        reader.transform(_parser().parse(text))
    except VisitError as error:
        raise error.orig_exc from None
    except UnexpectedCharacters as error:
        raise Mistake(Place(error.line, error.column), _stray(text[error.pos_in_stream or 0 :])) from None
    except UnexpectedToken as error:
        raise _out_of_place(error, text) from None


def _with_kind(token: Token) -> Token:
    other = _OTHER_WORDS.fullmatch(token)
    token.type = KEYWORDS.get(token) or (other and other.lastgroup) or "NAME"
    return token


def _stray(rest: str) -> str:
    if rest.startswith(("/*", '"')):
        return f"this {'comment' if rest[0] == '/' else 'text in quotes'} is never closed"
    hints = {"&": "write && or and", "|": "write || or or", ".": "numbers are whole", ";": "nothing ends a statement"}
    hints |= dict.fromkeys("“”'", 'text goes in straight double quotes, "')
    return f"{quoted(rest[0])} is not part of the language" + (f"; {hints[rest[0]]}" if rest[0] in hints else "")


def _out_of_place(error: UnexpectedToken, text: str) -> Mistake:
    token, accepted = error.token, error.accepts
    wanted = next((words for kind, words in _WANTED.items() if kind in accepted), "something else")
    if token.type == "$END":
        return Mistake(Place(token.end_line or 1, token.end_column or 1), f"the script ends; expected {wanted}")
    cause = f"expected {wanted}, not {quoted(token.value)}"
    just_read = text[max(0, token.start_pos - 80) : token.start_pos]
    called = re.search(r"([A-Za-z]\w*)\s*\(\s*$", just_read)
    if called and called[1] not in KEYWORDS:
        cause = f"{quoted(called[1])} is not a function of the language{suggestion(called[1], [])}"
    elif token == "=":
        before = re.search(r"\w+(?=\s*$)", just_read)
        taken = before and _with_kind(Token("NAME", before[0])).type not in ("NAME", "NUMBER")
        cause = _reserved(before[0]) if before and taken else f"{cause}; write == to compare"
    elif token[0].isalpha() and token.type != "NAME" and re.match(r"\s*=[^=]", text[token.end_pos :][:80]):
        cause = _reserved(token.value) if "NAME" in accepted else cause
    elif token.type == "NAME" and "COUNT" not in accepted and token.lower() in KEYWORDS:
        cause += suggestion(token, [])
    return Mistake(Place.of(token), cause)


def _reserved(word: str) -> str:
    return f"{quoted(word)} has a meaning of its own, so it cannot name a variable"
