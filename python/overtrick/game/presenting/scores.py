"""The score sheet and a deal's result, as the faces show them."""

from __future__ import annotations

from overtrick.model.wording import counted
from overtrick.scoring import victory_points
from overtrick.scoring.points import GAME
from overtrick.scoring.sheets import BELOW_THE_LINE, SIDES

from ..rules.game import Game
from ..rules.ledger import Result
from ..rules.record import DealLog
from .phrases import in_imps, signed
from .sharing import rival_lines, rivalry
from .table import DealRow, Outcome, Sheet, SheetLine

_REASONS = {
    BELOW_THE_LINE: "below the line",
    "doubled": "for making it doubled",
    "slam": "for the slam",
    "game": "for game",
    "rubber": "for the rubber",
    "part-score": "for the part-score",
}


def summary(game: Game) -> str:
    lead, name = game.ledger.margin, game.terms.name
    by = counted(abs(lead), "IMP" if game.terms.duplicate else "point")
    if not game.finished or game.comparison_due:
        if not lead:
            return "The scores are level." if game.ledger.results else "No score yet."
        return f"You {'lead' if lead > 0 else 'trail'} by {by}."
    if not lead:
        return f"The {name} is tied."
    words = f"{'You' if lead > 0 else 'They'} won the {name} by {by}"
    if game.terms.duplicate:
        ours, theirs = victory_points(lead, game.terms.boards)
        words += f", {max(ours, theirs):.2f} to {min(ours, theirs):.2f} in victory points"
    return words + "."


def title(game: Game) -> str:
    if game.terms.duplicate:
        return f"Duplicate, {counted(game.terms.boards, 'board')}"
    return game.terms.scoring.capitalize()


def sheet(game: Game) -> Sheet:
    results, duplicate, paper = game.results, game.terms.duplicate, game.ledger.sheet
    lines = [SheetLine(*entry) for result in results for entry in result.entries]
    return Sheet(
        kind=game.terms.scoring,
        title=title(game),
        finished=game.finished and not game.comparison_due,
        summary=summary(game),
        us=game.us,
        totals={side: _plus_scores(game, side) for side in SIDES} if duplicate else paper.totals,
        games=paper.games,
        part_scores=paper.part_scores,
        above=[line for line in lines if line.reason != BELOW_THE_LINE],
        below=_games([line for line in lines if line.reason == BELOW_THE_LINE]),
        deals=[_row(result, game.comparison_due and result is results[-1]) for result in results],
        imps=game.ledger.margin if duplicate else None,
        par_imps=sum(result.par_imps or 0 for result in results) if duplicate else None,
        rivalry=rivalry(game),
    )


def _plus_scores(game: Game, side: str) -> int:
    return sum(max(result.points if side == game.us else -result.points, 0) for result in game.results)


def _row(result: Result, pending: bool) -> DealRow:
    record, points, _, par, par_imps, other_points, imps = result
    other = record.other_table.outcome if record.other_table and imps is not None else None
    flags = not record.thrown_in, record.claimed, pending
    return DealRow(record.number, record.outcome, points, par, par_imps, other, other_points, imps, *flags)


def _games(below: list[SheetLine]) -> list[list[SheetLine]]:
    games: list[list[SheetLine]] = [[]]
    for line in below:
        games[-1].append(line)
        if sum(each.points for each in games[-1] if each.side == line.side) >= GAME:
            games.append([])
    return games


def outcome(game: Game) -> Outcome | None:
    record, play = game.current, game.current.play
    if not record.finished:
        return None
    result = game.results[-1]
    lines = score_lines(game, result)
    if record.scored:
        lines += [*_game_won(game), *filter(None, [claim_line(record, game.us)]), summary(game)]
        if friend := rivalry(game):
            lines[-1] = f"{friend.summary} Against the robots’ table, {lines[-1][0].lower()}{lines[-1][1:]}"
    contract, declarer, tricks = record.auction.contract, record.auction.declarer, play.result if play else None
    return Outcome(record.outcome, contract, declarer, tricks, record.claimed, result.points, lines)


def score_lines(game: Game, result: Result) -> list[str]:
    """What the deal scored, in sentences."""
    if not result.record.scored:
        return ["Nothing is scored."]
    if game.terms.duplicate:
        yours, *compared = _duplicate_lines(result)
        return [yours, *rival_lines(game, result.record), *compared]
    lines = []
    for side, who in ((game.us, "You"), (game.them, "They")):
        own = [entry for entry in result.entries if entry.side == side]
        if parts := [f"{entry.points:,} {_REASONS.get(entry.reason, 'for ' + entry.reason)}" for entry in own]:
            lines.append(f"{who} score {', '.join(parts)}.")
    return lines


def _game_won(game: Game) -> list[str]:
    before, after = game.behind.sheet.games, game.ledger.sheet.games
    first = [who for side, who in ((game.us, "You"), (game.them, "They")) if after[side] == 1 > before[side]]
    return [f"{who} win a game, and are now vulnerable." for who in first if game.terms.scoring == "rubber"]


def claim_line(record: DealLog, us: str) -> str | None:
    """Only the player ever claims."""
    play = record.play
    if play is None or play.claimed is None:
        return None
    left, declarers = play.position.tricks_left, play.claimed - play.declarer_tricks
    ours = declarers if play.declarer.side == us else left - declarers
    what = {0: "conceded the rest", left: "claimed the rest"}.get(ours, f"claimed {ours} of the last {left}")
    return f"At trick {14 - left} you {what}."


def _duplicate_lines(result: Result) -> list[str]:
    record, points, _, par, par_imps, other_points, imps = result
    lines = [f"Your score is {signed(points)}."]
    if record.par and record.other_table:
        lines.append(f"Other table: {record.other_table.outcome}, {signed(other_points or 0)}: {in_imps(imps or 0)}.")
        contracts = ", ".join(contract.symbol for contract in record.par.contracts) or "passed out"
        lines.append(f"Par: {contracts}, {signed(par or 0)}: {in_imps(par_imps or 0)}.")
    return lines
