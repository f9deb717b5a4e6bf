"""`overtrick dealer`."""

import secrets
import sys
import time
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from itertools import islice
from typing import Annotated

from cyclopts import Parameter

from overtrick.dealing.scripts import supply
from overtrick.dealing.scripts.actions import Average, Frequency
from overtrick.dealing.scripts.condition import Script
from overtrick.dealing.scripts.layouts import Printer
from overtrick.dealing.scripts.programs import Hands
from overtrick.dealing.scripts.reading import MOST_GENERATED
from overtrick.dealing.scripts.running import Produced, Run
from overtrick.model import BridgeError, Deal
from overtrick.model.errors import quoted
from overtrick.model.seats import SEATS
from overtrick.model.values import checked_seed, whole_number
from overtrick.solver.arrays import hands_array

from ..constraint_options import deals_in_file, read_script
from ..options import Encoding, Json, Memory, Strict, Threads, in_bytes
from ..output import complain, print_json, progress_bar

_SWAPPING = {"-0": 0, "-2": 2, "-3": 3}
_READ_AT_ONCE = 4096


def dealer(
    *words: Annotated[str, Parameter(name="FILE")],
    generate: Annotated[int | None, Parameter(name=("--generate", "-g"))] = None,
    produce: Annotated[int | None, Parameter(name=("--produce", "-p"))] = None,
    seed: Annotated[int | None, Parameter(name=("--seed", "-s"))] = None,
    timeout: Annotated[int | None, Parameter(name=("--timeout", "-t"))] = None,
    no_summary: Annotated[bool, Parameter(name=("--no-summary", "-v"))] = False,
    no_pbn: Annotated[bool, Parameter(name=("--no-pbn", "-q"))] = False,
    meter: Annotated[bool, Parameter(name=("--meter", "-m"))] = False,
    exhaust: Annotated[bool, Parameter(name=("--exhaust", "-e"))] = False,
    deals: str | None = None,
    strict: Strict = False,
    encoding: Encoding = None,
    upper_case: Annotated[bool, Parameter(name="-u", show=False)] = False,
    library: Annotated[int | None, Parameter(name="-l", show=False)] = None,
    version: Annotated[bool, Parameter(name="-V", show=False)] = False,
    threads: Threads = None,
    memory: Memory = None,
    json: Json = False,
) -> None:
    """Run a script of the dealer program, with its flags and its output.

    Statements follow one another with nothing between them, and words are case-sensitive. Comments are as in C++, or
    run from `#` to the end of the line. A script may have 500,000 characters.

    - `generate N`: The most deals to look at; by default 10,000,000.
    - `produce N`: Stop when so many fit; by default 40 if any action prints deals. Of two limits, the first stands.
    - `condition VALUE`, or the value alone: A deal is produced if this is not 0.
    - `NAME = VALUE`: Defines a variable, once and before it is used.
    - `predeal south SAQ5, HK2`, `predeal spades(north) == 6`: Gives a seat cards, or a length.
    - `title "text"`, `dealer south`, `vulnerable ns`: For `printpbn`.
    - `seed N`: The seed, unless -s gives one.
    - `pointcount 6 4 2 1`: New values for `hcp`, from the ace down. `altcount N 1 1 1` does the same for another count:
      0 is `hcp`, 1 is `controls`, and 2 to 11 are `pt0` to `pt9`.
    - `action ACTION, ACTION`: What to do with the deals produced; by default `printall`.

    Values are 32-bit whole numbers, with C's operators and the words `and`, `or` and `not`. As in C, `not a == b` means
    `(not a) == b`.

    - `spades(north)` and the other suits: A length.
    - `hcp`, `controls`, `losers`: Each takes a seat, or a seat and a suit. So do `tens`, `jacks`, `queens`, `kings`,
      `aces`, `top2` to `top5` and `c13`, which are also called `pt0` to `pt9`.
    - `cccc(north)`, `quality(north, spades)`: Kaplan and Rubens's counts, in hundredths of a point.
    - `shape(north, any 4333 + 54xx - any 0xxx)`: Lengths from spades to clubs, or in `any` order.
    - `hascard(north, TC)`: 1 if the seat holds the card.
    - `tricks(south, notrumps)`: Declarer's tricks, double dummy.
    - `score(vul, x3N, TRICKS)`: Declarer's score, with `nv` or `vul`. `x4Sx` is doubled.
    - `imps(POINTS)`, `rnd(N)`: A difference as IMPs; a number below N that looks random, and is fixed by the deal.

    The actions are these:

    - `printall`, `printew`, `printns`, `printpbn`: The hands side by side, or as PBN.
    - `printcompact`, `printoneline`: A deal on four lines or one, and then any value given in brackets.
    - `printes("text", VALUE)`: Texts, values and line ends.
    - `print(east, west)`: At the end, a page of hands for each seat.
    - `average "label" VALUE`: At the end, the mean.
    - `frequency "label" (VALUE, LOW, HIGH)`: At the end, a table. A second value and its bounds make it two-way.

    JSON: if the script prints, each deal's `board`, `deal` and printed `values`; then each `average` (`mean`) and
    `frequency` (`bounds` and `counts`); and last `generated`, `produced` and `seed`.

    Parameters
    ----------
    words
        The script; by default, standard input. Add -2 to follow each deal with East and West exchanged, or -3 to
        follow it with every order of East, South and West.
    generate
        The most deals to look at, instead of the script's number or 10,000,000.
    produce
        Stop when so many fit, instead of the script's number; by default 40, if deals are printed.
    seed
        Gives the same deals every time. Without it or the script's, one is chosen, and printed in the summary.
    timeout
        Give up after so many seconds if no deal has fitted.
    no_summary
        Leave out the closing lines on the deals generated and produced.
    no_pbn
        Leave out what printpbn prints.
    meter
        Show a progress bar.
    exhaust
        With two hands predealt, go through every layout of the other two instead of shuffling. Averages and
        frequencies are then exact, and produce limits only what is printed.
    deals
        Take the deals from this file, in any format, instead of shuffling.
    """
    if version:
        from importlib.metadata import distributions

        print(f"overtrick dealer {next((found.version for found in distributions(name='overtrick')), 'from source')}")
        return
    if library is not None:
        raise BridgeError("-l is not needed, as tricks() uses the solver; to read deals from a file, give --deals FILE")
    file, swapping = _file_and_swapping(words)
    if sum(map(bool, (swapping, exhaust, deals is not None))) > 1:
        raise BridgeError("swapping, --exhaust and --deals each say where the deals come from; give one")
    for name, limit in (("--generate", generate), ("--produce", produce), ("--timeout", timeout)):
        whole_number(limit or 0, name, 0, MOST_GENERATED)
    if file == deals == "-":
        raise BridgeError("the script and the deals cannot both come from standard input")
    script, began = read_script(file), time.monotonic()
    seed = script.reading.own_seed if seed is None else checked_seed(seed)
    seed = secrets.randbits(63) if seed is None else seed
    if deals is not None or exhaust:
        generate = generate or (MOST_GENERATED if exhaust else script.reading.limits.get("generate") or MOST_GENERATED)
        given = supply.every_layout(script) if deals is None else _in_arrays(deals_in_file(deals, strict, encoding))
        tasks = supply.given(script, given)
    else:
        _warn_of_swapped_predeal(script, swapping)
        tasks = supply.shuffled(script, seed, swapping)
    run = Run(script, generate, produce, threads, in_bytes(memory), in_order=exhaust)
    printer = Printer(script, run, seed, no_pbn)
    with closing(_watched(run, tasks, meter, timeout)) as results:
        for produced in results:
            if json:
                _print_deals_as_json(run, produced)
            else:
                sys.stdout.writelines(printer.deals(produced))
    if json:
        _print_statistics_as_json(script, run, seed)
        return
    sys.stdout.writelines(printer.ending())
    if not no_summary:
        sys.stdout.write(printer.summary(time.monotonic() - began))
    if run.prints and run.generated == run.generate and run.produced < run.produce and sys.stderr.isatty():
        complain(f"only {run.produced:,} of {run.produce:,} deals were found; a larger -g costs little time")


def _file_and_swapping(words: Sequence[str]) -> tuple[str, int]:
    files = [word for word in words if word not in _SWAPPING]
    if len(files) > 1:
        raise BridgeError(f"{quoted(files[1])} is one argument too many; see overtrick dealer --help")
    return files[0] if files else "-", next((_SWAPPING[word] for word in words[::-1] if word in _SWAPPING), 0)


def _warn_of_swapped_predeal(script: Script, swapping: int) -> None:
    moved = {seat for order in supply.SWAPS.get(swapping, ()) for seat, source in enumerate(order) if seat != source}
    predealt = {seat for seat, hand in enumerate(script.reading.known) if hand}
    for seat in sorted(moved & (predealt | {seat for seat, _ in script.reading.lengths})):
        complain(f"warning: -{swapping} moves the cards that are predealt to {SEATS[seat].full_name}")


def _in_arrays(deals: Iterator[Deal]) -> Iterator[Hands]:
    while batch := list(islice(deals, _READ_AT_ONCE)):
        yield hands_array(batch)


def _watched(
    run: Run, tasks: Iterable[supply.Task], meter: bool, timeout: int | None
) -> Generator[Produced, None, None]:
    began = time.monotonic()
    with ExitStack() as stack:
        show = stack.enter_context(progress_bar("Per cent done", 100)) if meter else None
        for produced in stack.enter_context(closing(run.over(tasks))):
            yield produced
            if show:
                show(max(100 * run.produced // run.produce, 100 * run.generated // run.generate))
            if timeout and not run.produced and time.monotonic() - began > timeout:
                raise BridgeError(f"no deal fitted in {timeout} s, of {run.generated:,} generated")


def _print_deals_as_json(run: Run, produced: Produced) -> None:
    if run.prints:
        for row, hands in enumerate(produced.hands.tolist()):
            values = [int(produced.values[step][row]) for step in run.printed]
            print_json({"board": produced.first + row, "deal": str(Deal.from_bits(hands)), "values": values})


def _print_statistics_as_json(script: Script, run: Run, seed: int) -> None:
    for action in script.reading.action_list:
        if isinstance(action, Average):
            mean = run.total(action)[0] / run.produced if run.produced else None
            print_json({"average": action.label or "", "mean": mean})
        elif isinstance(action, Frequency):
            counts, width = run.total(action), action.axes[-1].size
            rows = [counts[first : first + width] for first in range(0, len(counts), width)]
            bounds = [[axis.low, axis.high] for axis in action.axes]
            print_json({"frequency": action.label, "bounds": bounds, "counts": rows if bounds[1:] else counts})
    print_json({"generated": run.generated, "produced": run.produced, "seed": seed})
