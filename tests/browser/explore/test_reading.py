"""The offline page's reader beside Python's."""

import io
import random
from pathlib import Path

import msgspec
import pytest

import overtrick as ot
from overtrick.web.explore.boards import open_boards
from web.exploring import BLUNDER, DEAL, SECOND, as_text

CASES = msgspec.toml.decode(Path(__file__).with_name("reading_cases.toml").read_bytes())
IN_LIN = "SAJ863HK52DA7CQ74,S5HT974DQT963CAT3,SKQ72HA3DK854CJ62,"
FIELDS = "board dealer vulnerable deal contract declarer strain leader tricks auction play players notes comments"
READ = """async (texts) => {
  const { readSources } = await import("/explore/reading/texts.js");
  const refusal = (error) => ({ boards: [], warnings: [], error: `${error.name}: ${error.message}` });
  return Promise.all(texts.map((text) => readSources([], text).catch(refusal)));
}"""


def in_python(text):
    try:
        opened = open_boards([io.StringIO(text)])
    except ot.BridgeError:
        return {"boards": [], "warnings": []}
    return {"boards": opened.boards, "warnings": opened.warnings}


def facts(found):
    boards = [{name: "" if row.get(name) is None else row[name] for name in FIELDS.split()} for row in found["boards"]]
    return boards, bool(found["warnings"])


@pytest.fixture
def offline(explore):
    return lambda texts: explore().page.evaluate(READ, texts)


def test_both_readers_pass_every_case(offline):
    texts = [case["text"].replace("PBN", DEAL).replace("LIN", IN_LIN) for case in CASES.values()]
    for (name, case), text, found in zip(CASES.items(), texts, offline(texts), strict=True):
        boards, warns = facts(found)
        assert (name, boards, warns) == (name, *facts(in_python(text)))
        expected = case.get("boards", [])
        assert (name, len(boards), warns) == (name, len(expected), case.get("warns", False))
        assert [(name, board | fields) for board, fields in zip(boards, expected, strict=True)] == [
            (name, board) for board in boards
        ]


def test_what_is_read_without_a_word_is_what_python_reads(offline):
    chance = random.Random(1)
    annotated = BLUNDER.replace(notes={2: "Limit"}, comments=[(0, "First."), (3, "Second."), (11, "Third.")])
    ending = ot.Board("N:AQ.2.. 43.3.. 52.A.. K6.4..", dealer="S", auction="1N P P P", play="H4 H2 H3 HA")
    sound = [as_text([annotated, ending, SECOND], format) for format in ("pbn", "lin", "vugraph", "links", "txt")]

    def damaged(text):
        at = chance.randrange(len(text))
        return text[:at] + chance.choice([*'|.,A9 \n"[]{}p-*;=', "1H", ""]) + text[at + chance.choice([0, 1, 2, 20]) :]

    texts, silent = sound + [damaged(text) for text in sound * 100], 0
    for place, (text, found) in enumerate(zip(texts, offline(texts), strict=True)):
        said = " ".join([found.get("error", "Error: "), *found["warnings"]])
        assert said.startswith("Error: ") and not any(word in said for word in ("undefined", "null", "NaN")), text
        if place < len(sound) or (found["boards"] and not found["warnings"]):
            assert facts(found)[0] == facts(in_python(text))[0], text
            silent += 1
    assert 100 < silent < len(texts)
