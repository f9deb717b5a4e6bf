"""A game's boards on their way into a link, and a friend's results beside the player's."""

from __future__ import annotations

from overtrick.model import BridgeError
from overtrick.model.wording import counted
from overtrick.scoring import imps
from overtrick.scoring.points import outcome

from ..rules.game import Game
from ..rules.links import NAMELESS
from ..rules.record import DealLog, Rival, Waiting, in_words, side_score
from .phrases import in_imps, signed
from .table import RivalRow, Rivalry


def shared_boards(game: Game, name: str | None) -> tuple[Waiting, ...]:
    """Those that are scored, with the player's results under `name`; or with no name, those still to come too."""
    records = [result.record for result in game.ledger.results]
    boards = [Waiting(record.deal, record.number, record.dealer, record.vulnerable) for record in records]
    if name is None:
        boards += [board._replace(rival=None) for board in game.unplayed]
    else:
        results = (Rival(name.strip() or NAMELESS, game.terms.seat, *record.result) for record in records)
        boards = [board._replace(rival=result) for board, result in zip(boards, results, strict=True)]
    if not boards:
        raise BridgeError(f"no deal of this {game.terms.name} is over yet")
    return tuple(boards)


def _rival(game: Game, record: DealLog) -> Rival | None:
    """A board that has waited for another game may be played from another seat, or at another vulnerability."""
    rival = record.source and record.source.rival
    return rival if rival and game.terms.duplicate and rival.seat is game.terms.seat else None


def _row(game: Game, record: DealLog, rival: Rival) -> RivalRow:
    results = record.result, rival.result
    texts = [
        f"{contract.symbol}{outcome(contract, tricks)} {declarer}" if contract and declarer else "Passed out"
        for contract, declarer, tricks in results
    ]
    ours, theirs = (side_score(result, record.vulnerable, game.us) for result in results)
    return RivalRow(record.number, texts[0], ours, texts[1], theirs, imps(ours - theirs))


def rivalry(game: Game) -> Rivalry | None:
    played = [(result.record, rival) for result in game.ledger.results if (rival := _rival(game, result.record))]
    if not played:
        return None
    name = played[-1][1].name
    rows = [_row(game, record, rival) for record, rival in played if rival.name == name]
    lead = sum(row.imps for row in rows)
    ahead, behind, level = ("beat", "lost to", "tied") if game.finished else ("lead", "trail", "are level")
    by = counted(abs(lead), "IMP")
    summary = f"You {ahead if lead > 0 else behind} {name} by {by}." if lead else f"You {level} with {name}."
    return Rivalry(name, rows, lead, summary.replace(NAMELESS, NAMELESS.lower()))


def rival_lines(game: Game, record: DealLog) -> list[str]:
    if not (rival := _rival(game, record)):
        return []
    row = _row(game, record, rival)
    return [f"{rival.name}: {in_words(rival.result)}, {signed(row.rival_points)}: {in_imps(row.imps)}."]
