"""A simulation's results, for people and as JSON."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from overtrick.model.means import Mean
from overtrick.model.wording import counted
from overtrick.simulation import Comparison, Frequency
from overtrick.simulation.contracts import ContractResult

from ..output import console, print_json, spelled_out
from . import diagrams

_CONTRACTS_SHOWN = 4
_LONGEST_BAR = 40
_EIGHTHS = " ▏▎▍▌▋▊▉"
_SCORING_WORDS = {"imps": "IMPs", "matchpoints": "matchpoints", "points": "total points"}


def _record(mean: Mean) -> dict[str, float | None]:
    known: dict[str, float | None] = {"mean": mean.value, "error": None, "margin": None}
    return known | {"error": mean.error, "margin": mean.margin} if math.isfinite(mean.error) else known


def _per_cent(mean: Mean) -> str:
    return Mean(100 * mean.value, 100 * mean.error, mean.size).text(".1f")


def print_contracts(results: Sequence[ContractResult], json: bool) -> None:
    deals = round(results[0].made.size)
    if json:
        for result in results:
            low, high = result.made.chance_interval()
            counts = {"vulnerable": result.vulnerable, "deals": deals, "made": round(result.made.value * deals)}
            means = {name: _record(getattr(result, name)) for name in ("tricks", "score", "imps")}
            chance = {"mean": result.made.value, "low": low, "high": high}
            print_json({**result.destination._asdict(), **counts, "chance": chance, **means})
        return
    first, columns = results[0], 6 if len(results) > 1 else 5
    headings = ("Contract", "Makes", "Range", "Tricks", "Score", "IMPs")[:columns]
    rows = [_contract_row(result, compared=result is not first)[:columns] for result in results]
    console.print(diagrams.table(headings, rows, right=range(1, columns)))
    console.print(f"\n{deals} deals, double dummy; ranges and ± are 95% intervals.")
    gain = f", and IMPs its gain over {first.destination}" if rows[1:] else ""
    console.print(f"Scores are for declarer's side{gain}.")


def _contract_row(result: ContractResult, compared: bool) -> list[str]:
    low, high = result.made.chance_interval()
    return [
        f"{result.destination}{', vul' * result.vulnerable}",
        f"{result.made.value:.1%}",
        f"{100 * low:.1f}–{high:.1%}",
        result.tricks.text(".2f"),
        result.score.text("+.0f"),
        result.imps.text("+.2f") if compared else "",
    ]


def print_comparison(comparison: Comparison, json: bool) -> None:
    results, deals = comparison.results, len(comparison.deals)
    if json:
        for result in results:
            means = {name: _record(getattr(result, name)) for name in ("imps", "matchpoints", "points", "plus")}
            best = result is comparison.best
            verdict = {"best": best, "clear": best and comparison.clear}
            facts = {"strategy": result.name, "side": comparison.side, "deals": deals}
            print_json({**facts, **means, "contracts": result.contracts, **verdict})
        return
    rows = [
        (
            result.name,
            "" if result is results[0] else result.imps.text("+.2f"),
            _per_cent(result.matchpoints),
            result.points.text("+.0f"),
            f"{result.plus.value:.0%}",
        )
        for result in results
    ]
    console.print(diagrams.table(("Strategy", "IMPs", "Matchpoints %", "Points", "Plus"), rows, right=range(1, 5)), "")
    for result in results:
        console.print(diagrams.text(f"{result.name}: {_contracts_reached(result.contracts, deals)}."))
    console.print("", diagrams.text(_verdict(comparison), "bold"), sep="\n")
    side = "North-South" if comparison.side == "NS" else "East-West"
    console.print(f"{counted(deals, 'deal')}, double dummy, scored for {side}; ± is a 95% interval.")
    console.print("IMPs are won from the first strategy, and matchpoints from all the others.")


def _contracts_reached(contracts: Mapping[str, int], deals: int) -> str:
    shown = [(name, times) for name, times in contracts.items() if times >= deals / 100][:_CONTRACTS_SHOWN]
    rest = deals - sum(times for _, times in shown)
    parts = [name if times == deals else f"{name} {times / deals:.0%}" for name, times in shown]
    return ", ".join(parts + ([f"others {rest / deals:.0%}"] if rest >= deals / 200 else []))


def _verdict(comparison: Comparison) -> str:
    best, rival, lead = comparison.best.name, comparison.rival.name, comparison.lead
    scoring = _SCORING_WORDS[comparison.scoring]
    if not lead.value and not lead.error:
        return f'At {scoring}, "{best}" and "{rival}" scored the same on every deal.'
    amounts = {"imps": f"{lead.text('.2f')} IMPs a deal", "points": f"{lead.text('.0f')} points a deal"}
    amount = amounts.get(comparison.scoring, f"{_per_cent(lead)} per cent")
    if comparison.clear:
        return f'At {scoring}, "{best}" is best: it beats "{rival}" by {amount}.'
    return f'At {scoring} it is too close to call: "{best}" leads "{rival}" by {amount}.'


def print_frequency(table: Frequency, is_condition: bool, with_bars: bool, json: bool) -> None:
    deals = sum(table.counts.values())
    if json:
        counts = {"counts": [[value, times] for value, times in table.counts.items()]} if with_bars else {}
        print_json({"count": table.name, "deals": deals, **_record(table.mean), **counts})
        return
    if is_condition:
        low, high = table.mean.chance_interval()
        average = f"{table.mean.value:.2%} of {counted(deals, 'deal')} (95% interval {100 * low:.2f}–{high:.2%})"
    else:
        average = f"average {table.mean.text('.2f')} over {counted(deals, 'deal')}"
        average += " (± is a 95% interval)" * (deals > 1)
    console.print(diagrams.text(f"{table.name}: {average}", "bold" if with_bars else ""))
    if with_bars:
        commonest = max(table.counts.values())
        rows = [
            (("no", "yes")[int(value)] if is_condition else f"{value:g}", f"{times:,}", f"{times / deals:.2%}")
            for value, times in table.counts.items()
        ]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        room = max(1, min(_LONGEST_BAR, console.width - sum(widths) - 8))
        for row, times in zip(rows, table.counts.values(), strict=True):
            cells = "  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True))
            console.print(f"  {cells}  {_bar(room * times / commonest)}".rstrip())


def _bar(length: float) -> str:
    whole, part = divmod(round(8 * length), 8)
    bar = "█" * whole + _EIGHTHS[part]
    return bar if spelled_out(bar) == bar else "#" * round(length)
