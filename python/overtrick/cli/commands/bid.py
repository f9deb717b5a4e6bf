"""`overtrick bid`."""

import re
from collections.abc import Sequence

from overtrick.bidding import Choice, System
from overtrick.bidding.api import card_of
from overtrick.bidding.explaining.ranges import in_brief
from overtrick.formats.atomic import write_whole
from overtrick.formats.losses import warn
from overtrick.model import Auction, Board, BridgeError, Hand, Seat, Vulnerability
from overtrick.model.auction_text import read_calls
from overtrick.model.auctions import awaiting_call
from overtrick.model.board import what_is_dealt

from ..display import diagrams
from ..inputs import read_boards, with_defaults, with_total
from ..options import Encoding, Json, Strict
from ..output import console, print_json


def bid(
    *source: str,
    hand: str | None = None,
    auction: str | None = None,
    dealer: str | None = None,
    vulnerable: str | None = None,
    system: str = "sayc",
    opponents: str | None = None,
    on: Sequence[str] = (),
    off: Sequence[str] = (),
    card: bool = False,
    write_card: bool = False,
    explain: bool = False,
    strict: Strict = False,
    encoding: Encoding = None,
    json: Json = False,
) -> None:
    """Bid a hand or a deal with reasons, explain an auction, or print a system's card.

    JSON: an object for each call, auction or table. A call's fields are those of `ot.Choice`.

    Parameters
    ----------
    source
        A hand, a deal, files of boards, or - for standard input. Without one, --auction is explained.
    hand
        A hand, as for overtrick lead; the same as giving it first.
    auction
        The calls so far, such as "1NT P"; or one side's, with the opponents' in brackets: "1H-(1S)-2H-4H".
    dealer
        North, unless this or the board says otherwise.
    vulnerable
        None, NS, EW or All.
    system
        sayc, 2/1, goren, acol, swedish, precision, modern-acol or a card's .toml file: the hand's system, or
        North-South's.
    opponents
        The other side's system, if it differs.
    on
        A convention of --system to switch on; --card lists them.
    off
        A convention of --system to switch off.
    card
        Print the system's convention card and rules, the hands for which a card's own calls leave no call, and those of
        its calls that can never be made. With --auction, print what each call would mean next.
    write_card
        Print the system's card as TOML, to be saved and edited.
    explain
        Explain each board's recorded auction instead of bidding it afresh.
    """
    if hand is not None and source:
        raise BridgeError("give --hand, or a deal or a file, but not both")
    source = source if hand is None else (str(Hand(hand)),)
    ours = System(system, **_switches(on, off))
    theirs = ours if opponents is None else System(opponents)
    calls, marks = awaiting_call(auction or "", dealer), Vulnerability(vulnerable or "None")
    if (card or write_card) and source:
        raise BridgeError(f"--{'card' if card else 'write-card'} takes no hand or deal")
    if write_card:
        write_whole("-", [ours.card.encode()])  # a card is UTF-8, whatever the terminal is
    elif card and auction is None:
        _print_card(ours, marks, json)
    elif card:
        _print_choices(ours.meanings(calls, marks, theirs), json)
    elif not source and auction is None:
        raise BridgeError("give a hand, a deal, a file, --auction or --card")
    elif not source:
        if read_calls(auction or "").theirs_first and calls.dealer.side == "NS":
            ours, theirs = theirs, ours
        _print_auction(ours, theirs, Board(auction=auction, dealer=calls.dealer, vulnerable=marks), json)
    elif (held := _one_hand(source)) is not None:
        _print_choices([ours.choose(held, calls, marks, theirs)], json)
    else:
        boards, _ = with_total(read_boards(source, strict, encoding), lambda boards: explain)
        for board in with_defaults(boards, dealer, vulnerable):
            if board.auction if explain else board.deal:
                _print_auction(ours, theirs, board if explain else _bid_out(ours, theirs, board, calls), json)
            elif explain:
                raise BridgeError(f"board {board.number} has no auction to explain")
            else:
                warn(f"board {board.number} {what_is_dealt(board)}, so it is not bid")


def _switches(on: Sequence[str], off: Sequence[str]) -> dict[str, bool]:
    def names(given: Sequence[str]) -> set[str]:
        return {name.strip().lower().replace("-", "_") for text in given for name in text.split(",")}

    if both := names(on) & names(off):
        raise BridgeError(f"{min(both)} is switched both on and off")
    return {**dict.fromkeys(names(on), True), **dict.fromkeys(names(off), False)}


def _one_hand(source: Sequence[str]) -> Hand | None:
    """None for anything that should be read as a deal or a file."""
    text = " ".join(source)
    try:
        return Hand(text)
    except BridgeError:
        if re.fullmatch(r"(?i)(?:[-AKQJTX\d]*\.){3}[-AKQJTX\d]*|(?:[-AKQJTX\d]+ +){2,4}[-AKQJTX\d]+", text):
            raise
        return None


def _bid_out(ours: System, theirs: System, board: Board, start: Auction) -> Board:
    assert board.deal and board.vulnerable
    auction = Auction(start.calls, board.dealer)
    while not auction.finished:
        bidder, others = (ours, theirs) if auction.turn.side == "NS" else (theirs, ours)
        auction = auction.after(bidder.choose(board.deal[auction.turn], auction, board.vulnerable, others).call)
    return Board(board.deal, number=board.number, vulnerable=board.vulnerable, auction=auction)


def _record(choice: Choice) -> dict[str, object]:
    fields = ("seat", "call", "meaning", "ranges", "forcing", "artificial", "convention", "source")
    return {name: getattr(choice, name) for name in fields}


def _sentence(says: str, forcing: str | None) -> str:
    return says + {None: "", "game": " Forcing to game."}.get(forcing, " Forcing.")


def _print_choices(choices: Sequence[Choice], json: bool) -> None:
    if json:
        for choice in choices:
            print_json(_record(choice))
    elif choices:
        rows = [(c.seat.full_name, c.call.symbol, _sentence(c.meaning, c.forcing), c.ranges) for c in choices]
        console.print(diagrams.table(("Seat", "Call", "Meaning", "Shows"), rows))


def _print_auction(ours: System, theirs: System, board: Board, json: bool) -> None:
    assert board.vulnerable
    auction = board.auction or Auction(dealer=board.dealer)
    choices = ours.explain(auction, board.vulnerable, theirs)
    pictures = {seat: in_brief(shown) for seat, shown in ours.pictures(auction, board.vulnerable, theirs).items()}
    if json:
        known = {"board": board.number, "deal": board.deal and str(board.deal), "dealer": auction.dealer}
        result = {"auction": list(auction), "contract": auction.contract, "declarer": auction.declarer}
        calls = list(map(_record, choices))
        print_json({**known, "vulnerable": board.vulnerable, **result, "calls": calls, "pictures": pictures})
        return
    if board.deal:
        console.print(diagrams.board_title(board))
        console.print(diagrams.side_by_side(diagrams.diagram(board.deal), diagrams.diagram(auction)), "")
    _print_choices(choices, json)
    console.print()
    if not board.deal:
        console.print(diagrams.table(("Seat", "Has shown"), [(seat.full_name, pictures[seat]) for seat in Seat]))
    if auction.contract:
        by = f" by {auction.declarer.full_name}" if auction.declarer else ""
        console.print(diagrams.text(f"Contract: {auction.contract.symbol}{by}"), "\n")


def _print_card(system: System, vulnerable: Vulnerability, json: bool) -> None:
    from overtrick.bidding.card import card
    from overtrick.bidding.cards import convention_card

    if not json:
        for heading, lines in convention_card(system):
            console.print(diagrams.table((heading, ""), lines), "")
        switches = (f"{name} {'on' if on else 'off'}" for name, on in system.conventions.items())
        console.print(f"Conventions: {', '.join(switches)}.\nIn each table, the first rule that fits gives the call;")
        console.print("a hand that fits none takes the best of those marked 'if judged best', or of judgement's.")
    for section in card(system, vulnerable):
        rules = [
            (
                line.call,
                _sentence(f"{line.rule.says}.", line.rule.forcing),
                f"{line.rule.hand}{', if judged best' * bool(line.rule.judged)}",
            )
            for line in section.lines
        ]
        if json:
            rows = [dict(zip(("call", "meaning", "hand"), rule, strict=True)) for rule in rules]
            print_json({"system": system.name, "table": section.title, "auction": list(section.auction), "rules": rows})
        else:
            after = " ".join(call.symbol for call in section.auction)
            console.print("", diagrams.text(f"{section.title}{': ' if after else ''}{after}", "bold"), sep="\n")
            console.print(diagrams.table(("Call", "Meaning", "Hand"), [(call.symbol, *rest) for call, *rest in rules]))
    _print_faults(system, json)


def _print_faults(system: System, json: bool) -> None:
    from overtrick.bidding.cards.checking import dead_calls_of, gaps_of

    gaps, dead = gaps_of(system), dead_calls_of(system)
    if json:
        for gap in gaps:
            found = {**gap._asdict(), "auction": list(gap.auction), "example": str(gap.example)}
            print_json({"system": system.name, "fault": "no call", **found})
        for call in dead:
            print_json({"system": system.name, "fault": "never made", **call._asdict()})
        return
    if any(gap.hands for gap in gaps):
        rows = [
            (
                " ".join(call.symbol for call in gap.auction) or "Opening",
                gap.hands + (f"; {gap.lost.symbol} in {system.base}" if gap.lost else ""),
                f"{gap.example} calls {gap.instead.symbol}",
            )
            for gap in gaps
            if gap.hands
        ]
        console.print(
            "", diagrams.text("Hands that have no call, and so pass or are left to judgement", "bold"), sep="\n"
        )
        console.print(diagrams.table(("After", "Among", "Example"), rows))
    if unanswered := [" ".join(gap.auction[:-1]) for gap in gaps if gap.hands is None]:
        words = f"No hand has a call in reply to these, so judgement replies: {'; '.join(unanswered)}."
        console.print("", diagrams.text(words), sep="\n")
    if dead:
        console.print("", diagrams.text("Calls that can never be made", "bold"), sep="\n")
        for call in dead:
            where = f"after {call.after}" if call.after else "as an opening"
            console.print(diagrams.text(f"line {call.line}: {call.call} {where}: {call.cause}"))
    if card_of(system).choices.calls and not gaps and not dead:
        console.print("\nEach of the card's own calls can be made, and every hand has a call.")
