"""An attempt and the player's record, as the page draws them."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime

from overtrick.coach.attempt import Attempt
from overtrick.coach.text import problem_text
from overtrick.formats.writing import as_text
from overtrick.game.messages import Json, as_dict
from overtrick.game.presenting.meanings import calls_explained
from overtrick.game.presenting.phrases import with_tens
from overtrick.game.presenting.snapshot import card_keys, shown_trick
from overtrick.game.storage.practice import Met
from overtrick.model import Seat
from overtrick.model.wording import counted

from .tickets import Ticket

_RECENT = 10  # tries
_GRADES = ((0.35, "easy"), (0.7, "medium"), (1.0, "hard"))


def shown(ticket: Ticket) -> Json:
    """Only what the player's seat may see, until the end."""
    attempt = ticket.attempt
    problem, view = attempt.problem, attempt.problem.view
    systems = {view.seat.side: problem.system, view.seat.left.side: problem.opponents}
    calls = calls_explained(view.auction, view.vulnerable, systems) if problem.has_auction else []
    return {
        **table(attempt),
        "ticket": ticket.text,
        "problem": problem_text(problem),
        "repeat": ticket.repeat,
        "source": problem.source,
        "prompt": problem.prompt,
        "aim": problem.aim,
        "goal": problem.goal,
        "seat": view.seat,
        "dealer": view.auction.dealer,
        "vulnerable": view.vulnerable,
        "contract": view.contract,
        "declarer": view.declarer,
        "auction": list(map(as_dict, calls)),
        "system": problem.system.title,
        "begun": bool(attempt.moves),
        "result": _result(attempt, ticket.repeat) if attempt.finished else None,
    }


def table(attempt: Attempt) -> Json:
    """The part that changes with each card."""
    play, legal = attempt.play, attempt.legal()
    seen = {attempt.seat, *([play.dummy] if play and play.cards else [])}
    hands = {seat: play.position[seat] if play else attempt.deal[seat] for seat in Seat}
    return {
        "hands": {
            seat: {"cards": list(hand) if seat in seen else None, "count": len(hand)} for seat, hand in hands.items()
        },
        "turn": play.turn if play else attempt.seat,
        "legal": list(legal),
        "keys": card_keys(play.legal_cards()) if play and legal else {},
        "tricks": [as_dict(shown_trick(trick)) for trick in play.tricks] if play else [],
    }


def _result(attempt: Attempt, repeat: bool) -> Json:
    problem, play, view = attempt.problem, attempt.play, attempt.problem.view
    board = problem.board.replace(deal=attempt.deal, play=play.cards if play else ())
    if not problem.has_auction:
        board = board.replace(auction=None, contract=view.contract, declarer=view.declarer)
    passable = bool(attempt.moves) and attempt.moves[0] not in problem.answers and not attempt.missed
    same = attempt.deal == problem.deal
    texts = {
        "fault": attempt.fault,
        "moved": "The hidden cards were moved as you played." * (not same),
        "also": "Your first choice was not the best, but it was not clearly worse." * passable,
        "lesson": problem.lesson,
        "example": problem.example * same,
        "odds": problem.odds,
        "at_the_table": f"At the table you chose {problem.trap.symbol}." * bool(problem.source and not repeat),
    }
    return {
        **{name: with_tens(text) for name, text in texts.items()},
        "solved": not attempt.missed,
        "tone": "loss" if attempt.fault else "plain" if attempt.given_up else "gain",
        "title": _title(attempt),
        "theme": problem.theme,
        "grade": None
        if problem.difficulty is None
        else next(word for most, word in _GRADES if problem.difficulty <= most),
        "answers": list(problem.answers),
        "deal": {seat: list(attempt.deal[seat]) for seat in Seat},
        "gone": list(view.played),
        "pbn": as_text([board], "pbn"),
    }


def _title(attempt: Attempt) -> str:
    goal = attempt.problem.goal
    if attempt.missed:
        return "Missed." if attempt.fault else f"The answer is {with_tens(attempt.problem.answers[0].symbol)}."
    if goal is None or not attempt.problem.view.played or attempt.won >= goal:
        return "Solved."
    return f"Solved: you are sure of {counted(goal - attempt.won, 'more trick')}."


def record(met: Sequence[Met], now: datetime) -> Json:
    themes = [
        {"theme": name, **_tally([each for each in met if each.theme == name], now)}
        for name in sorted({each.theme for each in met})
    ]
    later = min((each.due for each in met if each.due and each.due > now), default=None)
    return {**_tally(met, now), "themes": themes, "next_due": later and later.isoformat()}


def _tally(met: Sequence[Met], now: datetime) -> Json:
    tries = sorted((each for problem in met for each in problem.tries), key=lambda each: each.time)
    return {
        "tried": len(tries),
        "solved": sum(each.solved for each in tries),
        "recent": [each.solved for each in tries[-_RECENT:]],
        "due": sum(problem.due is not None and problem.due <= now for problem in met),
    }
