"""USEBIO, and the pages of Bridge Base and the ACBL. Each event is scored here by hand, as its scorer would."""

import html
import json
import quopri
import random
import socket
import warnings
from collections import Counter
from urllib.parse import quote

import pytest

import overtrick as ot

DEALS = list(ot.generate(4, seed=21))
SUITS = {"SPADES": "S", "HEARTS": "H", "DIAMONDS": "D", "CLUBS": "C"}
MARKS = {1: "None", 2: "NS", 3: "EW", 4: "All"}
TABLES = 5


def evening(seed=3):
    """A Mitchell: for each board, each table's pairs, contract, declarer, tricks and North-South's score."""
    rng, boards = random.Random(seed), {}
    for number, vulnerable in MARKS.items():
        boards[number] = []
        for table in range(TABLES):
            contract, seat, tricks = (
                rng.choice(["2S", "3NT", "4HX", "6C"]),
                ot.Seat(rng.choice("NEW")),
                rng.randint(7, 12),
            )
            score = ot.score(contract, tricks, ot.Vulnerability(vulnerable).includes(seat))
            pairs = table + 1, (table + number) % TABLES + 1
            boards[number].append((*pairs, contract, seat, tricks, score if seat.side == "NS" else -score))
    return boards


def matchpoints(score, scores):
    return sum((score > other) + (score >= other) for other in scores) - 1


def butler(dropped):
    def imps(score, scores):
        kept = sorted(scores)[dropped : TABLES - dropped]
        mean = sum(kept) / len(kept)
        return ot.imps(score - int(abs(mean) / 10 + 0.5) * (10 if mean > 0 else -10))

    return imps


def cross_imps(score, scores):
    return sum(ot.imps(score - other) for other in scores) / (len(scores) - 1)


def scored(method):
    """Each line with both sides' points; and each pair's total."""
    boards, totals = evening(), Counter()
    for lines in boards.values():
        scores = [line[-1] for line in lines]
        for at, (ns, ew, *_, score) in enumerate(lines):
            points = method(score, scores), method(-score, [-other for other in scores])
            lines[at] += points
            totals.update({(str(ns), "NS"): points[0], (str(ew), "EW"): points[1]})
    return boards, totals


def totals_of(boards):
    return {(standing.pair, standing.direction): standing.total for standing in ot.score_field(boards).ranking}


def xml(**children):
    return "".join(f"<{name}>{text}</{name}>\n" for name, text in children.items())


def handset(deals=DEALS):
    def hands(deal):
        for seat in "ENSW":
            suits = {name: deal[seat].holding(suit) for name, suit in SUITS.items()}
            yield xml(HAND=xml(DIRECTION=ot.Seat(seat).full_name, **suits))

    return xml(
        HANDSET="".join(xml(BOARD=xml(BOARD_NUMBER=n) + "".join(hands(deal))) for n, deal in enumerate(deals, 1))
    )


def usebio(event, kind="MP_PAIRS", hands=None):
    head = '<?xml version="1.0"?>\n<!DOCTYPE USEBIO SYSTEM "usebio_v1_2.dtd">\n<USEBIO Version="1.2">\n'
    about = xml(EVENT_DESCRIPTION="Tuesday &amp; more", DATE="03/02/2026")
    return f'{head}<EVENT EVENT_TYPE="{kind}">{about}{event}</EVENT>{handset() if hands is None else hands}</USEBIO>'


def line(ns, ew, score, **more):
    return xml(TRAVELLER_LINE=xml(NS_PAIR_NUMBER=ns, EW_PAIR_NUMBER=ew, SCORE=score, **more))


def board(*lines, number=1):
    return xml(BOARD=xml(BOARD_NUMBER=number) + "".join(lines))


def pair(number, direction, **more):
    players = "".join(xml(PLAYER=xml(PLAYER_NAME=f"{name} {number}")) for name in ("Zoë", direction))
    return xml(PAIR=xml(PAIR_NUMBER=number, DIRECTION=direction, **more) + players)


def pairs_event(method=matchpoints, points="MATCH", suffix=True):
    boards, totals = scored(method)
    entries = (
        pair(number + way * suffix, way, TOTAL_SCORE=total, PLACE="1=") for (number, way), total in totals.items()
    )
    text = xml(WINNER_TYPE=2, PARTICIPANTS="".join(entries))
    for number, results in boards.items():
        lines = []
        for ns, ew, contract, seat, tricks, score, ours, theirs in results:
            more = {f"NS_{points}_POINTS": ours, f"EW_{points}_POINTS": theirs, "LEAD": "10H"}
            labels = (f"{ns}{'NS' * suffix}", f"{ew}{'EW' * suffix}")
            lines.append(line(*labels, score, CONTRACT=contract, PLAYED_BY=seat, TRICKS=tricks, **more))
        text += board(*lines, number=number)
    return text


@pytest.mark.parametrize("suffix", [True, False])
@pytest.mark.parametrize(
    ("kind", "method", "points", "scoring"),
    [
        ("MP_PAIRS", matchpoints, "MATCH", "matchpoints"),
        ("BUTLER_PAIRS", butler(0), "BUTLER", "butler"),
        ("BUTLER_PAIRS", butler(1), "BUTLER", "butler-2"),
        ("PAIRS", butler(2), "BUTLER", "butler-median"),
        ("CROSS_IMP", cross_imps, "CROSS_IMP", "cross-imps"),
    ],
)
def test_a_usebio_events_ranking_is_the_published_one(tmp_path, kind, method, points, scoring, suffix):
    boards = ot.read(usebio(pairs_event(method, points, suffix), kind))
    assert [(board.deal, board.vulnerable) for board in boards] == list(zip(DEALS, MARKS.values(), strict=True))
    assert (boards[1].scoring, boards[1].tags["Event"], boards[1].tags["Date"]) == (
        scoring,
        "Tuesday & more",
        "2026.02.03",
    )
    assert totals_of(boards) == pytest.approx(dict(scored(method)[1]))
    field = ot.score_field(boards)
    assert all(
        standing.names.endswith(f"{standing.direction} {standing.pair}{standing.direction * suffix}")
        for standing in field.ranking
    )
    assert field.travellers[0].results[0].lead == "HT"
    ot.write(boards, tmp_path / "a.pbn")
    assert ot.score_field(ot.read(tmp_path / "a.pbn")).ranking == field.ranking


def test_awards_pass_outs_and_boards_not_played():
    lines = (
        line(1, 2, "A6040"),
        line(3, 4, 0, CONTRACT="PASS", PLAYED_BY="N", TRICKS=""),
        line(5, 6, "", CONTRACT="NP", NS_MATCH_POINTS=0, EW_MATCH_POINTS=0),
        line(7, 8, -50),
    )
    [traveller] = ot.score_field(ot.read(usebio(board(*lines)))).travellers
    assert [(result.pairs[0], result.score) for result in traveller.results] == [("3", 0), ("7", -50), ("1", None)]
    assert traveller.results[-1].points == (60, 40)
    with pytest.warns(ot.BridgeWarning, match="board 1: the result of 9 against 10 is not scored: 'LOTS'"):
        assert len(ot.read(usebio(board(*lines, line(9, 10, "lots"))))[0].traveller.rows) == 3


def test_with_one_winner_a_pair_is_the_same_in_both_directions():
    entries = xml(WINNER_TYPE=1, PARTICIPANTS="".join(pair(f"{n}{way}", way) for n in (1, 2) for way in ("NS", "EW")))
    first, switched = (
        board(line("1NS", "1EW", 100), line("2NS", "2EW", 50)),
        board(line("2EW", "1NS", -100), line("1EW", "2NS", 50), number=2),
    )
    ranking = ot.score_field(ot.read(usebio(entries + first + switched))).ranking
    assert [(s.names[-3:], s.direction, s.average) for s in ranking][::3] == [("1NS", "", 100), ("2NS", "", 0)]


def test_sections_and_swiss_pairs():
    def section(name, score, points):
        lines = (line(n, n + 2, score * n, NS_MATCH_POINTS=points, EW_MATCH_POINTS=0) for n in (1, 2))
        return f'<SECTION SECTION_ID="{name}">{xml(PARTICIPANTS=pair(1, name))}{board(*lines)}</SECTION>'

    ranking = ot.score_field(ot.read(usebio(xml(SESSION=section("A", 50, 6) + section("B", 110, 6))))).ranking
    assert len(ranking) == 8 and {s.pair: s.names for s in ranking}["B1"] == "Zoë 1 - B 1"
    with pytest.warns(ot.BridgeWarning, match="scores each section apart"):
        ot.read(usebio(xml(SESSION=section("A", 50, 2) + section("B", 110, 2))))
    matches = (
        xml(NS_PAIR_NUMBER=n, EW_PAIR_NUMBER=n + 2) + board(xml(TRAVELLER_LINE=xml(SCORE=50 * n))) for n in (1, 2)
    )
    ranking = ot.score_field(ot.read(usebio("".join(xml(MATCH=match) for match in matches), "SWISS_PAIRS"))).ranking
    assert [(standing.pair, standing.average) for standing in ranking[:2]] == [("2", 100), ("3", 100)]


def test_two_sessions_are_never_scored_as_one():
    sessions = "".join(xml(SESSION=board(line(1, 2, score), line(3, 4, 50))) for score in (100, -100))
    boards = ot.read(usebio(sessions, hands=handset(DEALS[:1]) + handset(DEALS[1:2])))
    assert [(board.deal, len(board.traveller.rows)) for board in boards] == [(DEALS[0], 2), (DEALS[1], 2)]
    with pytest.warns(ot.BridgeWarning, match="session 2 repeats board numbers"):
        assert [board.number for board in ot.read(usebio(sessions, hands=""))] == [1, 101]


def test_results_beside_a_file_of_the_deals():
    boards = ot.read([usebio(pairs_event(), hands=""), "\n".join(map(str, DEALS))])
    assert [board.deal for board in boards] == DEALS and totals_of(boards) == pytest.approx(
        dict(scored(matchpoints)[1])
    )


TEAMS = xml(PARTICIPANTS='<TEAM TEAM_ID="1" TEAM_NAME="Owls"/><TEAM TEAM_ID="2" TEAM_NAME="Larks"/>')
ROOMS = {1: [("4S", 10, 420), ("2S", 10, 170)], 2: [("3NT", 8, -100), ("3NT", 9, 600)]}  # with the Owls North first


def team_match(first, second):
    def lines(results):
        for at, (contract, tricks, score) in enumerate(results):
            way = "NS" if (at == 0) == (first == 1) else "EW"
            yield xml(TRAVELLER_LINE=xml(DIRECTION=way, CONTRACT=contract, PLAYED_BY="N", TRICKS=tricks, SCORE=score))

    boards = "".join(board(*lines(results), number=number) for number, results in ROOMS.items())
    return xml(MATCH=xml(ROUND_NUMBER=1, TEAM=first, OPPOSING_TEAM=second) + boards)


def teams_on_travellers():
    return "".join(board(line(1, 2, one[2]), line(2, 1, other[2]), number=n) for n, (one, other) in ROOMS.items())


@pytest.mark.parametrize("event", [team_match(1, 2), team_match(1, 2) + team_match(2, 1), teams_on_travellers()])
def test_a_usebio_match(event):
    [match] = ot.analyze(usebio(TEAMS + event, "SWISS_TEAMS", hands="")).matches
    assert (match.home, match.visitors, match.imps) == ("Owls", "Larks", (6, 12))


def lin(deal, number, calls="1n|mb|p|mb|p|mb|p", names="sam,wes,ned,eve"):
    hands = ",".join("".join(suit + deal[seat].holding(suit) for suit in "SHDC") for seat in "SWN")
    return f"pn|{names}|st||md|3{hands},|ah|Board {number}|sv|o|mb|{calls}|"


def test_a_line_with_its_play_gives_a_record_too():
    lines = (line(n, n + 2, 90, CONTRACT="1NT", PLAYED_BY="N", TRICKS=7, LIN_DATA=lin(DEALS[0], 1)) for n in (1, 2))
    whole, *tables = ot.read(usebio(board(*lines), hands=""))
    assert (whole.deal, len(whole.traveller.rows), len(ot.score_field([whole, *tables]).ranking)) == (DEALS[0], 2, 4)
    assert [(len(table.auction), table.tricks, table.players["E"]) for table in tables] == [(4, 7, "eve")] * 2


def test_nothing_that_xml_names_is_fetched_or_expanded(tmp_path, monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    (tmp_path / "names.dtd").write_text('<!ENTITY who "a secret">')
    text = usebio(board(line(1, 2, 50))).replace("usebio_v1_2.dtd", (tmp_path / "names.dtd").as_uri())
    assert ot.read(text)
    with pytest.raises(ot.BridgeError, match="line 4: the XML is damaged: undefined entity"):
        ot.read(text.replace("&amp;", "&who;"))
    for entity in ('"ha"', f'SYSTEM "{(tmp_path / "names.dtd").as_uri()}"'):
        with pytest.raises(ot.BridgeError, match="declares an entity"):
            ot.read(text.replace('.dtd">', f'.dtd" [<!ENTITY who {entity}>]>').replace("&amp;", "&who;"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "iso-8859-1"])
def test_usebio_in_any_encoding_and_on_one_long_line(encoding):
    text = (
        usebio(pairs_event() + " " * 1_100_000).replace("\n", "").replace('"1.0"', f'"1.0" encoding="{encoding[:10]}"')
    )
    assert "Zoë" in ot.score_field(ot.read(text.encode(encoding))).ranking[0].names


def bbo_row(record, result, points, figure, names=("ned", "sam", "eve", "wes")):
    seats = "".join(
        f'<td class="{seat}">{name}</td>' for seat, name in zip(("north", "south", "east", "west"), names, strict=True)
    )
    movie = quote(record).replace("%7C", "|", 2).replace("%27", "\\'")
    return f"""<tr class="tourney"><td class="handnum">1<td>09:04</td>{seats}<td class="result">{result}</td>
        <td class="{"neg" * (points < 0)}score">{points}</td><td class="score">{figure}</td>
        <td class="movie"><A href="handviewer.html?bbo=y&myhand=M-1"
            onclick="hv_popuplin('{movie}');return false;">Movie</A>
        <td class="traveller"><A HREF="hands.php?traveller=1&amp;username=Eve">Traveller</A></td></tr>"""


def bbo_page(*rows):
    heading = '<tr><th colspan="11">2026-02-03</th></tr><tr><td class="tourneyName">#7 Pairs &amp; more</td></tr>'
    return f"<!-- saved -->\n<!DOCTYPE html><html><body><table>{heading}{''.join(rows)}</table></body></html>"


HANDS_PAGE = bbo_page(
    bbo_row(lin(DEALS[0], 1, "1s|an|o'clock 4+|mb|p|mb|p|mb|p"), '1<span class="s">&spades;</span>N+1', -110, "25.00%"),
    bbo_row(lin(DEALS[1], 2, "p|mb|p|mb|p|mb|p"), "PASS", 0, "70.00%"),
    bbo_row(lin(DEALS[2], 3, "1n"), "A-+", 0, "60.00%"),
)


def test_a_players_page_of_hands():
    boards = ot.read(HANDS_PAGE)
    assert [board.deal for board in boards] == DEALS[:3]
    first = boards[0]
    assert (first.contract, first.tricks, first.notes[0], first.players["W"]) == ("1S", 8, "o'clock 4+", "wes")
    assert (first.tags["Event"], first.tags["Date"]) == ("#7 Pairs & more", "2026.02.03")
    field = ot.score_field(boards)
    assert [traveller.results[0].points[1] for traveller in field.travellers] == [25, 70, 60]
    archive = "From: <Saved>\nContent-Type: multipart/related; boundary=b\n\n--b\nContent-Type: text/html\n"
    archive += (
        f"Content-Transfer-Encoding: quoted-printable\n\n{quopri.encodestring(HANDS_PAGE.encode()).decode()}\n--b--"
    )
    assert ot.read(archive) == boards


def test_a_traveller_page_is_scored_as_published():
    scores = {7: 90, 8: 120, 6: -50, 5: -100}
    published = {
        tricks: round(cross_imps(-score, [-other for other in scores.values()]), 2) for tricks, score in scores.items()
    }
    rows = (
        bbo_row(
            lin(DEALS[0], 1),
            f"1NN{tricks - 7:+}".replace("+0", "="),
            -score,
            published[tricks],
            [f"{seat}{tricks}" for seat in "nsew"],
        )
        for tricks, score in scores.items()
    )
    [traveller] = ot.score_field(ot.read(bbo_page(*rows))).travellers
    assert {result.tricks: round(result.points[1], 2) for result in traveller.results} == published
    assert traveller.results[0].names == ("n8 - s8", "e8 - w8")


def test_any_pages_handviewer_links_and_a_page_with_none():
    link = html.escape(f"https://www.bridgebase.com/tools/handviewer.html?bbo=y&lin={quote(lin(DEALS[0], 1))}")
    [board] = ot.read(f'<html><iframe src="{link}"></iframe><a href="{link}">larger</a></html>')
    assert board.deal == DEALS[0]
    with pytest.raises(ot.BridgeError, match="found a web page with no hands"):
        ot.read("<html>\n<p>Please log in</p></html>")
    with pytest.warns(ot.BridgeWarning, match="cut short|no deal for the result"):
        assert len(ot.read(HANDS_PAGE[: HANDS_PAGE.rindex("Board%203")])) == 2


def acbl_game():
    boards, totals = scored(matchpoints)
    records = [{"board": number, "dealer": "NESW"[number - 1], "vulnerability": MARKS[number]} for number in MARKS]
    for record, deal in zip(records, DEALS, strict=True):
        for seat in ot.Seat:
            for name, suit in SUITS.items():
                record[f"{seat.name}_{name}".lower()] = " ".join(deal[seat].holding(suit)).replace("T", "10") or "-----"
    summaries = [{"pair_number": n, "direction": way, "players": [{"name": f"O'Hara, {way}{n}"}]} for n, way in totals]

    def result(ns, ew, contract, seat, tricks, score, ours, theirs):
        cells = {"ns_pair": ns, "ew_pair": ew, "contract": f"{contract[0]} {contract[1:].replace('X', ' x')}"}
        cells |= {"declarer": seat, "tricks_taken": tricks, "ns_score": score, "ew_score": -score}
        return {key: str(text) for key, text in cells.items()} | {
            "ns_match_points": ours / 2,
            "ew_match_points": theirs / 2,
        }

    travellers = [
        {"board_number": n, "board_results": [result(*line) for line in lines]} for n, lines in boards.items()
    ]
    session = {"hand_records": records, "sections": [{"name": "A", "pair_summaries": summaries, "boards": travellers}]}
    return {
        "name": "Open Pairs",
        "start_date": "02/03/2026",
        "board_scoring_method": "MATCH_POINTS",
        "sessions": [session],
    }


def acbl_page(game):
    return (
        f'<!doctype html>\n<html><result-details v-bind:data="{html.escape(json.dumps(game))}"></result-details></html>'
    )


@pytest.mark.parametrize("form", [json.dumps, lambda game: f"```json\n{json.dumps(game, indent=1)}\n```", acbl_page])
def test_an_acbl_club_game(form):
    boards = ot.read(form(acbl_game()))
    assert [board.deal for board in boards] == DEALS and boards[0].tags["Date"] == "2026.02.03"
    assert totals_of(boards) == pytest.approx(dict(scored(matchpoints)[1]))
    assert all(s.names == f"O'Hara, {s.direction}{s.pair}" for s in ot.score_field(boards).ranking)


def test_the_acbls_averages_and_boards_not_played():
    game = acbl_game()
    results = game["sessions"][0]["sections"][0]["boards"][0]["board_results"]
    for result, (ours, theirs) in zip(results, [("AVE+", "AVE-"), ("NP", "NP"), ("PASS", "PASS")], strict=False):
        result.update(contract="", declarer=None, tricks_taken=None, ns_score=ours, ew_score=theirs)
        result.update(ns_match_points="0.00", ew_match_points="0.00")
    found = {result.pairs[0]: result for result in ot.score_field(ot.read(json.dumps(game))).travellers[0].results}
    assert (found["1"].points, "2" in found, found["3"].score) == ((60, 40), False, 0)


def test_a_bridgemate_file_is_named(cli, tmp_path):
    (tmp_path / "night.bws").write_bytes(b"\0\1\0\0Standard Jet DB\0" + bytes(4000))
    assert "a Bridgemate .bws file; export USEBIO or PBN" in cli("convert", tmp_path / "night.bws").err


@pytest.mark.parametrize(
    "text",
    [
        usebio(pairs_event()),
        usebio(TEAMS + team_match(1, 2), "TEAMS"),
        HANDS_PAGE,
        json.dumps(acbl_game()),
        acbl_page(acbl_game()),
    ],
    ids=["pairs", "teams", "BBO", "ACBL", "ACBL page"],
)
def test_damage_gives_boards_or_a_bridge_error(text):
    rng = random.Random(9)
    pieces = ["", "<", ">", '"', "'", "&", "<![", "9" * 30, "-", "0", "null", "[]", "{}", "\0", "é", "%", "NS", "1e999"]
    for _ in range(120):
        at = rng.choice([found for found in rng.sample(range(len(text)), 40) if text[found - 1] in '>" 7'] or [0])
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ot.BridgeWarning)
            try:
                boards = ot.read(text[:at] + rng.choice(pieces) + text[at + rng.randrange(4) :])
            except ot.BridgeError:
                continue
            ot.score_field(boards)
        assert {board.deal for board in boards} <= {None, *DEALS}
