import socket
import struct
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

import pytest

import overtrick as ot
from overtrick.matches.bluechip import Connection, Player, ProtocolError
from overtrick.robots.robot import Robot
from table_manager import PATIENCE, Manager, listener

FLAT = "N:A432.K32.Q32.J32 J65.A654.K54.Q54 Q87.J87.A876.K76 KT9.QT9.JT9.AT98"
TRANSFER = "N:AQ2.K32.KQ32.K32 J65.A654.J54.Q54 KT9873.J87.A876. 4.QT9.T9.AJT9876"
BOARDS = [
    ot.Board(TRANSFER, number=1, dealer="N", vulnerable="EW"),
    ot.Board(FLAT, number=2, dealer="E", vulnerable="NS"),
    ot.Board(ot.generate(1, west=ot.hcp(20, 21), seed=1)[0], number=13, dealer="W", vulnerable="All"),
]


def sit(port, seat, alerts=False):
    with closing(Connection("127.0.0.1", port, PATIENCE)) as connection:
        return list(Player(connection, Robot(level="quick"), seat, f"Team {seat.side}", alerts=alerts).session())


def annotated(line):
    remark = " Infos. 5+ cards, North bids 7NT" if " bids " in line and "Alert" not in line else ""
    return [line + remark + (". Alert." if line.endswith("passes") else "") + "\r\n"]


GARBLES = {
    "plain": lambda line: [line + "\r\n"],
    "a byte at a time": lambda line: line + "\r\n",
    "case and spacing": lambda line: ["\r\n  " + line.swapcase().replace(" ", " \t ").replace("t \t ", "t ") + " \n"],
    "no spaces": lambda line: [line.replace(" ", "") + "\r"],
    "alerts": annotated,
    "explanations": lambda line: [line + "Transfer to spades." * (" bids " in line) + "\r\n"],
}


@pytest.mark.parametrize("garble", GARBLES)
def test_four_seats_play_whole_boards(garble):
    with listener() as server, ThreadPoolExecutor(4) as pool:
        seats = [pool.submit(sit, server.getsockname()[1], seat, garble == "alerts") for seat in ot.Seat]
        manager = Manager(server, GARBLES[garble])
        first, passed_out, last = manager.run(BOARDS)
    assert (len(first.play), passed_out.contract, len(last.play)) == (52, "Pass", 52)
    assert first.declarer.side != last.declarer.side
    for seat in seats:
        assert seat.result() == [first, passed_out.replace(deal=None), last]
    alerted = [line for line in manager.heard if "Alert" in line]
    assert any(line.startswith("South") and "spades" in line for line in alerted) if garble == "alerts" else not alerted


def test_the_command_plays_and_reports(cli):
    with listener() as server, ThreadPoolExecutor(4) as pool:
        port = server.getsockname()[1]
        managed = pool.submit(Manager(server).run, BOARDS[:2])
        for seat in "ESW":
            pool.submit(sit, port, ot.Seat(seat))
        outcome = cli("seat", "north", "--port", port, "--level", "quick", "--json", "--trace")
    played, passed = outcome.records
    board = managed.result()[0]
    assert (outcome.status, played["deal"], played["tricks"]) == (0, TRANSFER, board.tricks)
    assert played["score"] == ot.score(board.contract, board.tricks)
    assert (passed["contract"], passed["deal"], passed["score"]) == ("Pass", None, 0)
    assert outcome.err.startswith('> Connecting "Overtrick" as North using protocol version 18\n< North ("Overtrick")')


@contextmanager
def scripted(script, then="close"):
    """The port of a manager that says all of `script` at once, whatever the player says."""

    def serve():
        with server.accept()[0] as wire, suppress(ConnectionError):
            wire.settimeout(PATIENCE)
            wire.recv(1)
            wire.sendall(script if isinstance(script, bytes) else "".join(f"{line}\r\n" for line in script).encode())
            if then == "reset":
                wire.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                return
            while then == "chatter":
                wire.sendall(b"\r\nTiming - none\r\n")
            if then == "close":
                wire.shutdown(socket.SHUT_WR)
            while wire.recv(4096):
                pass

    with listener() as server, ThreadPoolExecutor(1) as pool:
        pool.submit(serve)
        yield server.getsockname()[1]


# North holds nothing, and so passes throughout; West declares, North leads, and East is dummy.
SEATED = ['North ("Overtrick") seated', 'Teams : N/S : "a" E/W : "b"']
HEADING = [*SEATED, "Start of board", "Board number 7. Dealer East. Both vulnerable."]
DEALT = [*HEADING, "North's cards : S 5 4 3 2. H 4 3 2. D 4 3 2. C 4 3 2."]
BID = [*DEALT, "East passes", "South passes", "West bids 3NT", "East passes", "South passes"]
FACED = [*BID, "North to lead", "Dummy's cards : S 8 7 6. H 8 7 6 5. D 7 6 5. C 7 6 5."]
PASSED_OUT = [*DEALT, "East passes", "South passes", "West passes"]


def north(cli, port, *options):
    return cli("seat", "N", "--port", port, "--level", "quick", *options)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (["Error: North is already seated, sorry"], "expected North to be seated, but the manager said 'Error: North"),
        (["South x seated"], "expected North to be seated"),
        (b"\x1b[2J\xff\x00\r\n", r"said '\x1b[2J"),
        (b"x" * 100_000, "a line of more than 4096 bytes"),
        ([*SEATED, "Start of board " + " " * 5000], "a line of more than 4096 bytes"),
        ([*SEATED, "Start of board", "Board number 7. Dealer Nobody."], "expected the board's number, dealer"),
        ([*HEADING, "South's cards : S A. H -. D -. C -."], "board 7: expected North's cards"),
        ([*HEADING, "North's cards : S A. H -. D -. C -."], "board 7: North's hand has 1 of its thirteen"),
        ([*HEADING, "North's cards : S A A. H -. D -. C -."], "♠A appears twice"),
        ([*DEALT, "South passes"], "board 7: expected East's bid, but the manager said 'South passes'"),
        ([*DEALT, "East bids 8S"], "expected East's bid"),
        ([*DEALT, "East bids 1SX"], "expected East's bid"),
        ([*DEALT, "East bids 1S", "South bids 1H"], "1♥ by South: a bid must be higher than 1♠"),
        ([*DEALT, "East redoubles"], "only an opponent's double can be redoubled"),
        ([*DEALT, "End of session"], "board 7: expected East's bid, but the manager said 'End of session'"),
        ([*BID, "South to lead"], "expected 'North to lead' at trick 1"),
        ([*BID, "North to lead", "Illegal card"], "expected dummy's cards, but the manager said 'Illegal card'"),
        ([*FACED[:-1], FACED[-1].replace("S 8", "S 2")], "♠2 is in both North's hand and dummy"),
        ([*FACED, "East plays AS"], "trick 1: East cannot play ♠A: it is not in that hand"),
        ([*FACED, "East plays 5C"], "East cannot play ♣5, and must follow suit"),
        ([*FACED, "Dummy plays S6", "South plays 6S"], "South cannot play ♠6: it was played to trick 1"),
        ([*FACED, "East plays 1S"], "expected dummy's card to trick 1"),
    ],
)
def test_a_bad_message_is_one_clear_error(cli, script, message):
    with scripted(script) as port:
        outcome = north(cli, port)
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
    assert message in outcome.err


@pytest.mark.parametrize("length", range(len(FACED) + 1))
def test_a_connection_closed_at_any_point_is_an_error(cli, length):
    with scripted(FACED[:length]) as port:
        outcome = north(cli, port)
    assert outcome.status == 2
    assert "the manager closed the connection; expected" in outcome.err


def test_a_reset_connection_is_an_error_and_not_a_closed_pipe(cli):
    with scripted(DEALT, then="reset") as port:
        outcome = north(cli, port)
    assert outcome.status == 2
    assert "connection" in outcome.err


@pytest.mark.parametrize(("script", "then"), [([], "wait"), (b"North sea", "wait"), ([], "chatter")])
def test_silence_or_chatter_ends_at_the_timeout(script, then):
    with scripted(script, then) as port, closing(Connection("127.0.0.1", port, PATIENCE)) as connection:
        connection._timeout = 0.05  # after connecting, which a loaded machine may be slow to do
        with pytest.raises(ProtocolError, match=r"waited 0\.05 seconds in vain for North to be seated"):
            list(Player(connection, Robot(level="quick"), ot.Seat("N"), "a").session())


def test_boards_before_a_fault_are_reported(cli):
    with scripted(PASSED_OUT) as port:
        outcome = north(cli, port)
    assert (outcome.status, outcome.out.splitlines()[-1]) == (2, "Board 7: Passed out")


def test_a_board_may_be_started_again_and_the_last_line_may_lack_its_ending(cli):
    with scripted("\r\n".join([*FACED, *PASSED_OUT[2:], "End of session"]).encode()) as port:
        outcome = north(cli, port, "--json")
    assert (outcome.status, [record["contract"] for record in outcome.records]) == (0, ["Pass"])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "no table manager at '127.0.0.1', port"),
        (["--team", 'a"\r\nNorth passes'], "is not a team's name"),
        (["--team", "Skåne"], "is not a team's name"),
        (["--timeout", "0"], "the timeout must be above 0"),
        (["--timeout", "nan"], "the timeout must be above 0"),
        (["--level", "cheating"], "cheating level cannot sit"),
    ],
)
def test_bad_options_are_refused(cli, options, message):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        outcome = cli("seat", "N", "--port", deaf.getsockname()[1], *options)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err
