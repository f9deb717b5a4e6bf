import random

import pytest

import overtrick as ot
from game.tables import PARTNERS, STRONG
from overtrick.game.rules.links import MOST_BOARDS, MOST_CHARACTERS, link_text, read_link

pytestmark = pytest.mark.usefixtures("meek_robots")

# As the first release with links wrote it. Every later one must read it so.
FIRST = (
    "v=1&seat=S&title=Slams%20%26%20%3Cb%3E&from=Ann&system=sayc"
    "&b=1.S.None.aafc056afc015abf0156aff015.4S-S-13&b=2.S.All.0056afc056abf015abfc055abf.Pass&n=2"
)


def lesson(count):
    return "\n".join(map(str, ot.generate(count, seed=2)))


def finish(player, call):
    player.do("call", call=call)
    return player.do("claim", tricks=13)


def test_a_link_of_the_first_version_is_read():
    link = read_link(f"https://example.org/bridge/play.html#{FIRST}.\n")
    assert [board.deal for board in link.boards] == [ot.Deal(STRONG), ot.Deal(PARTNERS)]
    assert [board.rival.result for board in link.boards] == [(ot.Contract("4S"), "S", 13), (None, None, 0)]
    assert (link.title, link.rival, link_text(link)) == ("Slams & <b>", "Ann", FIRST)


def test_a_friend_plays_the_boards_and_sees_both_scores(sit, tmp_path):
    ann = sit()
    ann.score("4S")
    text = ann.ask("link", name="Ann")["text"]
    friend = sit(tmp_path, seat="E")
    table = friend.do("link", text=text)
    assert (table["seat"], table["sheet"]["title"], table["settings"]["seat"]) == ("S", "Duplicate, 1 board", "E")
    assert "1 board to play against Ann" in friend.notices
    assert table["sheet"]["rivalry"] is None  # her contract would give the cards away
    assert "Ann: 4♠ by South, made with 3 overtricks, +510: +14 IMPs." in finish(friend, "7NT")["result"]["lines"]
    friend.session.close()
    assert sit(tmp_path).table["sheet"]["rivalry"] == {
        "name": "Ann",
        "deals": [
            {"number": 1, "text": "7NT= S", "points": 1520, "rival_text": "4♠+3 S", "rival_points": 510, "imps": 14}
        ],
        "imps": 14,
        "summary": "You beat Ann by 14 IMPs.",
    }


def test_a_link_keeps_the_game_in_progress_and_goes_on_when_followed_again(sit, tmp_path):
    player = sit(tmp_path)
    player.score("2S")
    player.do("link", text=FIRST)
    assert player.names == ["previous game"]
    finish(player, "6S")
    player.do("next")
    table = player.do("link", text=FIRST)
    assert (table["number"], len(table["sheet"]["deals"])) == (2, 1)
    assert player.do("load", name="previous game")["sheet"]["kind"] == "rubber"


def test_a_result_is_not_compared_from_another_seat(sit):
    player = sit(seat="N", scoring="duplicate")
    player.do("link", text=FIRST)
    player.do("new_game")
    assert player.do("call", call="P")["sheet"]["rivalry"] is None


def test_a_lesson_carries_a_files_boards_its_seat_and_its_system(sit):
    shared = sit(our_system="acol").ask("link", text=lesson(MOST_BOARDS), title="♠" * 80, seat="W")
    assert shared["boards"] == MOST_BOARDS and len(shared["text"]) < MOST_CHARACTERS
    assert [str(board.deal) for board in read_link(shared["text"]).boards] == lesson(MOST_BOARDS).split("\n")
    pupil = sit()
    table = pupil.do("link", text=shared["text"])
    assert table["hands"]["W"]["cards"] == list(ot.generate(1, seed=2)[0]["W"])
    assert pupil.session.act(table["notices"][-1]["offer"]["action"])["systems"]["EW"] == "acol"
    with pytest.raises(ot.BridgeError, match="at most 36 boards, and these are 37"):
        pupil.ask("link", text=lesson(MOST_BOARDS + 1))


def test_the_cards_of_an_unfinished_random_deal_are_not_shared(sit):
    with pytest.raises(ot.BridgeError, match="no deal of this rubber is over"):
        sit().ask("link")


def test_a_date_gives_everybody_the_same_boards(sit):
    one, other = (
        player.do("link", text="v=1&daily=2026-12-31") for player in (sit(), sit(seat="W", partner_condition="20+ hcp"))
    )
    assert one["hands"]["S"]["cards"] == other["hands"]["S"]["cards"] == list(ot.generate(1, seed=20261231)[0]["S"])
    assert (one["seed"], one["queued"]) == (None, 7)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (FIRST.replace("v=1", "v=2"), "later version"),
        (FIRST.replace("S-13", "S-14"), "board 1 cannot be read"),
        (FIRST.replace("from=Ann", "from=A%0An"), "one line"),
        (FIRST.replace("seat=S", "seat=Q"), "damaged"),
        (FIRST + "&x=" + "x" * MOST_CHARACTERS, "4,000 characters"),
        ("v=1&daily=2026-02-30", "not a date"),
    ],
)
def test_a_bad_link_names_its_fault(text, words):
    with pytest.raises(ot.BridgeError, match=words):
        read_link(text)


def test_a_link_that_is_cut_short_is_refused():
    for end in range(len(FIRST)):
        with pytest.raises(ot.BridgeError, match="damaged"):
            read_link(FIRST[:end])


def test_any_damage_gives_whole_deals_or_a_refusal():
    chance, read = random.Random(1), 0
    for _ in range(2000):
        text = list(chance.choice([FIRST, FIRST, FIRST, "v=1&daily=2026-12-31"]))
        for _ in range(chance.randint(1, 3)):
            text[chance.randrange(len(text))] = chance.choice([*"0159af.-&=%#NSX ²\ud800", "", "9" * 30])
        try:
            link = read_link("".join(text))
        except ot.BridgeError:
            continue
        read += 1
        assert all(board.deal.size == 13 for board in link.boards)
    assert read > 20
