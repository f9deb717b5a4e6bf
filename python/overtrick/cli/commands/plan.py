"""`overtrick plan`."""

from dataclasses import asdict
from typing import Annotated

from cyclopts import Parameter

from overtrick.model import Auction, Contract, IllegalError, MalformedError, Seat, View
from overtrick.model.board import contract_text
from overtrick.model.means import Mean
from overtrick.model.wording import counted
from overtrick.robots import planning

from ..constraint_options import ANY_HANDS, Hands
from ..display import diagrams
from ..options import COUNT, Json, Threads
from ..output import console, print_json, progress_bar


def plan(
    hand: str,
    dummy: str,
    *,
    played: Annotated[str, Parameter(name=("--played", "--lead"))],
    contract: str | None = None,
    declarer: str | None = None,
    auction: str | None = None,
    dealer: str = "N",
    vulnerable: str = "None",
    seat: str | None = None,
    tricks: int | None = None,
    system: str = "sayc",
    opponents: str | None = None,
    samples: Annotated[int | None, Parameter(name=("--samples", *COUNT))] = None,
    seed: int | None = None,
    hands: Hands = ANY_HANDS,
    threads: Threads = None,
    json: Json = False,
) -> None:
    """Find a line of play that never looks at hidden cards, and how often it succeeds.

    JSON: the fields of `ot.Plan`.

    Parameters
    ----------
    hand
        Declarer's thirteen cards as dealt, or those of --seat.
    dummy
        Dummy's thirteen cards as dealt.
    played
        The opening lead and any cards after it, in order, such as "SJ S2 S5 SA".
    contract
        Such as 3NT or 4SX, if the auction is not known.
    declarer
        Who plays --contract; by default South.
    auction
        The calls, such as "1NT P 3NT". The closing passes may be left out.
    dealer
        Who made the first call.
    vulnerable
        None, NS, EW or All.
    seat
        Whose hand it is, to plan a defence; by default declarer's.
    tricks
        The side's goal; by default, to make the contract or to beat it.
    system
        The system of the hand's side.
    opponents
        The other side's system, if it differs.
    samples
        How many layouts to measure the line on; by default from 160 to 800, by how quickly it plays.
    seed
        The same seed gives the same layouts.
    """
    calls = _calls(contract, declarer, auction, dealer)
    assert calls.contract is not None and calls.declarer is not None
    view = View(calls.declarer if seat is None else seat, hand, calls, vulnerable, dummy, played)
    with progress_bar("Planning", 100) as progress:
        found = planning.plan(
            view,
            system,
            seed,
            opponents=opponents,
            where=hands.constraint() if hands else None,
            tricks=tricks,
            samples=samples,
            reads_calls=auction is not None,
            threads=threads,
            progress=progress,
        )
    if json:
        print_json(asdict(found))
        return
    goal = f"{view.seat.full_name} plays for {counted(found.tricks, 'trick')}"
    title = f"{contract_text(calls.contract, calls.declarer)}: {goal}"
    console.print(diagrams.text(title, "bold"))
    lines = {"Best": found, **({"Rival": found.rival} if found.rival else {})}
    rows = [[name, line.card.symbol, _chance(line), line.line] for name, line in lines.items()]
    console.print(diagrams.table(["Line", "Now", "Succeeds", "When it does, the play usually goes"], rows))
    console.print(diagrams.text(f"Each line is {found.assumes}. In brackets is the 95% interval.", "dim"))


def _chance(line: planning.Plan) -> str:
    least, most = Mean(line.chance, line.error, line.samples).chance_interval()
    return f"{line.chance:.0%}\N{NO-BREAK SPACE}({100 * least:.0f}–{100 * most:.0f})"


def _calls(contract: str | None, declarer: str | None, auction: str | None, dealer: str) -> Auction:
    """A contract alone stands as an auction of one bid, from which nothing is inferred."""
    if auction is not None:
        calls = Auction(auction, dealer)
    elif contract is not None:
        final = Contract(contract)
        bid = ["P"] if final.passed_out else [f"{final.level}{final.strain}", *["X", "XX"][: final.doubles]]
        calls = Auction(bid, declarer or "S")
    else:
        raise MalformedError("a plan needs --contract or --auction")
    while not calls.finished:
        calls = calls.after("P")
    if calls.contract is None or calls.declarer is None:
        raise IllegalError("there is no play: nobody has bid")
    if (contract and Contract(contract) != calls.contract) or (declarer and Seat(declarer) is not calls.declarer):
        raise IllegalError(
            f"the auction ends in {contract_text(calls.contract, calls.declarer)}, not as --contract and --declarer say"
        )
    return calls
