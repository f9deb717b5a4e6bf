"""What a game adds to the statistics."""

from __future__ import annotations

from overtrick.scoring import Rubber
from overtrick.scoring.points import GAME, points

from .game import Game
from .ledger import Result
from .record import DEMO, DealLog

Counts = dict[str, int]


def deal_counts(game: Game, result: Result) -> Counts:
    record, terms = result.record, game.terms
    if record.moves[-1].by == DEMO:
        return {}
    counts = {"deals": 1, "hcp": record.deal[terms.seat].hcp, **_contract_counts(record, game.us)}
    counts |= {"imps": result.imps or 0, "par_imps": result.par_imps or 0}
    for name, side in (("our_points", game.us), ("their_points", game.them)):
        counts[name] = sum(entry.points for entry in result.entries if entry.side == side)
    if record is game.current and game.finished and not game.comparison_due:
        counts |= {terms.scoring: 1, f"{terms.scoring}_won": int(game.ledger.margin > 0)}
    return {name: count for name, count in counts.items() if count}


def _contract_counts(record: DealLog, us: str) -> Counts:
    play = record.play
    if play is None or play.result is None:
        return {"passed_out": 1}
    contract = play.contract
    made = int(play.result >= contract.tricks_needed)
    if play.declarer.side != us:
        return {"defended": 1, "beaten": 1 - made}
    slam = int(contract.level >= 6)
    game = int(not slam and points(contract, contract.tricks_needed, False).contract >= GAME)
    bid = {"declared": 1, "games_bid": game, "slams_bid": slam}
    return bid | {"made": made, "games_made": game * made, "slams_made": slam * made}


def unfinished_counts(game: Game) -> Counts:
    """The bonuses for a game or part-score that are due when the player gives up a rubber."""
    sheet, results = game.ledger.sheet, game.ledger.results
    if not isinstance(sheet, Rubber) or sheet.finished or all(each.record.moves[-1].by == DEMO for each in results):
        return {}
    before, after = sheet.totals, sheet.abandoned().totals
    sides = {"our_points": game.us, "their_points": game.them}
    return {name: after[side] - before[side] for name, side in sides.items() if after[side] != before[side]}
