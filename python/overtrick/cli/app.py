"""The commands, and what becomes of their errors and warnings."""

from __future__ import annotations

import warnings
from collections.abc import Sequence

from cyclopts import App, CycloptsError, MissingArgumentError, Parameter, UnusedCliTokensError

from overtrick.formats.ledger import own_ledger
from overtrick.model import BridgeError, BridgeWarning
from overtrick.model.errors import quoted

from .arguments import converted, marked
from .output import complain, spell_out_symbols

BAD_INPUT = 2

# Arguments and summaries. Each is the function of that name in that module of `commands`, imported only when it runs.
COMMANDS = {
    "solve": ("SOURCE...", "Find the double-dummy table and par of each board."),
    "cards": ("HANDS --strain STRAIN --leader SEAT", "Value every card in a position, and show an optimal line."),
    "analyze": ("SOURCE...", "Go through played boards card by card, and find where the tricks went."),
    "explore": ("[SOURCE...]", "Click through a deal in the browser, with every card's value and your variations."),
    "score": ("CONTRACT [TRICKS]", "Give declarer's duplicate score for a contract."),
    "convert": ("SOURCE [OUTPUT]", "Convert a file of boards to another format."),
    "report": ("SOURCE --output PATH", "Publish hand records, travellers and a ranking, or step through the play."),
    "deal": ("[COUNT]", "Deal hands that meet constraints, or find how often a contract makes on them."),
    "dealer": ("[FILE]", "Run a script of the dealer program, with its flags and its output."),
    "simulate": ("[STRATEGY...]", "Compare contracts, calls or strategies over many deals, or tabulate any count."),
    "bid": ("[SOURCE...]", "Bid a hand or a deal with reasons, explain an auction, or print a system's card."),
    "lead": ("HAND --auction CALLS", "Rank the opening leads from a hand, over deals that fit the auction."),
    "plan": ("HAND DUMMY --contract CONTRACT --lead CARD", "Find a line that sees no hidden card, and its chance."),
    "suit": ("NORTH SOUTH", "Find the best lines in one suit, and their exact odds."),
    "match": ("[HOME] [VISITORS]", "Play two robots against each other over duplicated boards."),
    "seat": ("SEAT", "Seat a robot at a Blue Chip table manager."),
    "play": ("[SOURCE]", "Play bridge against the computer, in the browser or the terminal."),
    "practise": ("[FILE --player NAME]", "Solve problems in the browser: your own errors, or the engine's."),
    "batch": ("[FILE] --output PATH", "Solve millions of deals into a folder, resumably, on threads or a cluster."),
    "bench": ("[WORKLOADS...]", "Time the solver on one thread, beside DDS where it is installed."),
}


def _version() -> str:
    from importlib.metadata import distributions

    from overtrick.solver import cpu_path

    version = next((found.version for found in distributions(name="overtrick")), "from source")
    return f"overtrick {version} ({cpu_path()})"


def _default(value: object) -> str | None:
    """Help gives no default for what is merely absent."""
    return str(value) if value else None


def _build(running: str | None = None) -> App:
    """The command that is `running` takes its help from its docstring; the others are not imported for theirs."""
    app = App(
        name="overtrick",
        help="A contract-bridge engine with an exact, fast double-dummy solver.",
        version=_version,
        default_parameter=Parameter(negative=(), converter=converted, show_default=_default),
        result_action="return_value",
        suppress_keyboard_interrupt=False,
    )
    for order, (name, (arguments, summary)) in enumerate(COMMANDS.items()):
        usage = f"Usage: overtrick {name} {arguments} [OPTIONS]"
        shown = None if name == running else summary
        app.command(f"overtrick.cli.commands.{name}:{name}", name=name, help=shown, usage=usage, sort_key=order)
    return app


def _dispatch(arguments: Sequence[str]) -> int:
    if not arguments or arguments[0] == "help":
        arguments = [*arguments[1:2], "--help"]
    try:
        return int(_build(arguments[0])(list(map(marked, arguments)), print_error=False, exit_on_error=False) or 0)
    except UnusedCliTokensError as error:
        raise BridgeError(f"{quoted((error.unused_tokens or arguments)[0])} is one argument too many") from None
    except MissingArgumentError as error:
        if error.keyword or error.unused_tokens or not error.argument:  # a flag has no value, or is misspelt
            raise BridgeError(str(error)) from None
        raise BridgeError(f"{error.argument.name} is missing; see overtrick {arguments[0]} --help") from None
    except CycloptsError as error:
        raise BridgeError(str(error)) from None


def run(arguments: Sequence[str]) -> int:
    """Run one command, and give its exit status: what it returns, or 2 after one message on bad input."""
    spell_out_symbols()
    with warnings.catch_warnings(), own_ledger(complain):
        warnings.simplefilter("always", BridgeWarning)
        warnings.showwarning = lambda message, *_, **__: complain(f"warning: {message}")
        try:
            return _dispatch(arguments)
        except BrokenPipeError:
            raise
        except OSError as error:
            complain(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error))
        except BridgeError as error:
            complain(" ".join(str(error).splitlines()))
    return BAD_INPUT
