"""`overtrick seat`."""

import sys
from contextlib import closing

from overtrick.matches.bluechip import Connection, Player
from overtrick.matches.bluechip.messages import checked_team
from overtrick.model import Board, BridgeError, Seat
from overtrick.robots.robot import Robot
from overtrick.scoring.boards import north_south_score

from ..display import diagrams
from ..display.match import result_record, result_text
from ..options import Json, Threads
from ..output import console, print_json, printable


def seat(
    seat: str,
    /,
    *,
    host: str = "127.0.0.1",
    port: int = 2000,
    team: str = "Overtrick",
    system: str = "sayc",
    opponents: str | None = None,
    level: str = "normal",
    scoring: str = "imps",
    seed: int | None = None,
    samples: int | None = None,
    seconds: float | None = None,
    timeout: float = 600,
    alerts: bool = False,
    trace: bool = False,
    threads: Threads = None,
    json: Json = False,
) -> None:
    """Seat a robot at a Blue Chip table manager.

    It prints each board's result, and ends with status 0 at `End of session`. Anything out of place ends it with status
    2 and a message that says what was expected.

    JSON, for each board: `board`, `deal`, `dealer`, `vulnerable`, `auction`, `contract`, `declarer`, `play`, `tricks`
    and North-South's `score`. A passed-out board's `deal` is null.

    Parameters
    ----------
    seat
        North, East, South or West.
    host
        Where the table manager listens.
    port
        Its port.
    team
        The team's name; partners must give the same one.
    system
        sayc, 2/1, goren, acol, swedish, precision, modern-acol or a card's .toml file.
    opponents
        The system by which to read the other side's calls, if it differs.
    level
        quick, normal or strong.
    scoring
        imps, matchpoints or rubber.
    seed
        Makes the robot's choices repeat.
    samples
        How many layouts to simulate for a choice, in place of the level's number.
    seconds
        The most time to spend on a choice.
    timeout
        How many seconds to wait for any one message.
    alerts
        Alert and explain artificial calls.
    trace
        Show every line sent and received, on standard error.
    """
    place, name = Seat(seat), checked_team(team)
    robot = Robot(
        system, seed, threads, level=level, opponents=opponents, scoring=scoring, samples=samples, seconds=seconds
    )
    if robot.level == "cheating":
        raise BridgeError("a table manager does not show the deal, so the cheating level cannot sit at one")

    def show(line: str) -> None:
        if trace:
            print(printable(line), file=sys.stderr)

    with closing(Connection(host, port, timeout, show)) as connection:
        if not json:
            console.print(diagrams.text(f"Connected to {host}, port {port}, as {place.full_name}"), soft_wrap=True)
        for board in Player(connection, robot, place, name, alerts=alerts).session():
            (_print_record if json else _print_board)(board)


def _print_record(board: Board) -> None:
    marks = {"deal": board.deal and str(board.deal), "dealer": board.dealer, "vulnerable": board.vulnerable}
    print_json({"board": board.number, **marks, **result_record(board)})


def _print_board(board: Board) -> None:
    score = north_south_score(board)
    line = f"Board {board.number or 0}: {result_text(board)}" + (f", NS {score:+}" if score else "")
    console.print(diagrams.text(line), soft_wrap=True)
