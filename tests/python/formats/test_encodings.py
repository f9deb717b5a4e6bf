import pytest

import overtrick as ot
from formats.support import FIRST, read_with_warnings, sample

NAMES = {
    "cp1250": ["Michał Wałęsa", "Łukasz Brzęk", "Małgorzata Żak"],
    "cp1251": ["Пётр Жуков", "Ольга Белова", "Сергей Орлов"],
    "cp1252": ["Jürgen Müller", "Björn Åström", "François Noël"],
    "cp1253": ["Γιώργος Παπάς", "Νίκος Δήμου", "Ελένη Κώστα"],
    "cp1254": ["Işıl Şahin", "Çağrı Öztürk", "Barış Güneş"],
    "cp1255": ["משה כהן", "דוד לוי", "שרה מזרחי"],
    "gbk": ["陈静", "杨军", "赵丽"],
    "shift_jis": ["山田太郎", "佐藤花子", "鈴木一郎"],
}


def game(names):
    return "".join(f'[{seat} "{name}"]\n' for seat, name in zip(("North", "East", "South"), names, strict=False)) + (
        f'[Board "1"]\n[Deal "{FIRST}"]\n\n'
    )


@pytest.mark.parametrize("encoding", NAMES)
def test_names_in_an_old_code_page_are_read_and_the_guess_is_said_even_when_strict(encoding):
    (board,), (warning,) = read_with_warnings(game(NAMES[encoding]).encode(encoding), strict=True)
    assert list(board.players.values()) == NAMES[encoding]
    assert warning.startswith("the input, line 1: the text is not Unicode, and is read as ")
    assert repr(NAMES[encoding][0].split()[0]) in warning


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_needs_no_word(encoding):
    boards, warned = read_with_warnings((game(NAMES["cp1251"]) + sample("club.pbn")).encode(encoding))
    assert (boards[0].players["N"], warned) == ("Пётр Жуков", [])


def test_the_first_accent_may_come_late():
    boards, (warning,) = read_with_warnings((game([]) * 1000 + game(NAMES["cp1251"])).encode("cp1251"))
    assert (boards[-1].players["S"], "line 3001" in warning) == ("Сергей Орлов", True)


def test_a_given_encoding_is_obeyed_without_a_word():
    data = game(["Jiří Němec"]).encode("cp852")
    boards, warned = read_with_warnings(data, encoding="cp852")
    assert (boards[0].players["N"], warned) == ("Jiří Němec", [])
    with pytest.raises(ot.BridgeError, match="'klingon' is not an encoding"):
        ot.read(data, encoding="klingon")


def test_bytes_that_cannot_be_read_are_a_fault():
    data = game(["Ann", "Zoë"]).encode("cp1252")
    (board,), (warning,) = read_with_warnings(data, encoding="utf-8")
    assert board.players["E"] == "Zo\ufffd" and "line 2: some bytes cannot be read as utf-8" in warning
    with pytest.raises(ot.BridgeError, match="line 2: some bytes"):
        ot.read(data, encoding="utf-8", strict=True)


def test_binary_damage_costs_only_its_own_line():
    boards, warned = read_with_warnings(game([]).encode() + b"\x01\x02\xff\x03\x04\n" + game([]).encode())
    assert len(boards) == 2 and "line 4: some bytes cannot be read" in warned[0]


def test_joined_files_may_each_have_a_mark_and_lack_a_blank_line():
    boards = ot.read(sample("club.pbn").encode("utf-8-sig") * 2, strict=True)
    assert [board.players.get("W") for board in boards] == ["Søren", "Ann", None] * 2


@pytest.mark.parametrize(
    ("content", "found"),
    [
        (b"\x1f\x8b\x08\0\xff\xfe", r"binary data \(application/gzip\)"),
        (b'{\\rtf1\n[Deal "%b"]\\\n}' % FIRST.encode(), "a rich-text document"),
    ],
)
def test_other_kinds_of_file_are_named(content, found):
    with pytest.raises(ot.BridgeError, match=found):
        ot.read(content)
