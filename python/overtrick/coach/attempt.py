"""One try at a problem, against opponents whose cards are not fixed until they must be.

There is always one whole deal that fits all that has been seen, and the other seats play it perfectly. After each of
the player's cards it may be exchanged for another that fits as well: one on which the card fails, if it was clearly
wrong, and otherwise one on which it succeeds. So a wrong line is always punished, and a guess never is.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from overtrick.analysis.judging import judge_call
from overtrick.analysis.judging.verdicts import CLOSE_CALL, SOUND
from overtrick.model import Call, Card, Deal, IllegalError, Play, Seat
from overtrick.robots.claims import sure_tricks
from overtrick.robots.equals import touching_cards
from overtrick.robots.reasons import why_better

from .lines import Scene, takes
from .problem import Problem
from .weighing import MARGIN, Progress, chance, edge, glance, layout_like, thorough


@dataclass(frozen=True)
class Attempt:
    problem: Problem
    deal: Deal  # as the cards lie for now; fixed for good once there is a fault
    moves: tuple[Card | Call, ...] = ()  # by all four seats, since the problem began
    fault: str = ""  # what the player did wrong; he is not told until the end
    given_up: bool = False

    @classmethod
    def at(cls, problem: Problem) -> Attempt:
        return cls(problem, problem.deal)

    @property
    def seat(self) -> Seat:
        return self.problem.view.seat

    @cached_property
    def play(self) -> Play | None:
        """None for a bidding problem."""
        view = self.problem.view
        if view.contract is None or view.declarer is None:
            return None
        return Play(self.deal, view.contract, view.declarer, (*view.played, *map(Card, self.moves)))

    @property
    def won(self) -> int:
        """By the player's side."""
        assert self.play
        return self.play.declarer_tricks if self.seat is self.play.declarer else self.play.defender_tricks

    @property
    def players_turn(self) -> bool:
        play = self.play
        return play is None or self.seat is (play.declarer if play.turn is play.dummy else play.turn)

    @cached_property
    def finished(self) -> bool:
        """A call or an opening lead is the whole answer. Other problems are played until the goal is settled."""
        play, goal = self.play, self.problem.goal
        if self.given_up or play is None or goal is None or not self.problem.view.played:
            return self.given_up or bool(self.moves)
        if not self.moves or play.position.trick:
            return False
        if not 0 < goal - self.won <= play.position.tricks_left:
            return True
        return not self.fault and self.players_turn and sure_tricks(self._scene(1).view) >= goal - self.won

    @property
    def missed(self) -> bool:
        return bool(self.fault) or self.given_up

    def legal(self) -> tuple[Card | Call, ...]:
        if self.finished or not self.players_turn:
            return ()
        return self.play.legal_cards() if self.play else self.problem.view.auction.legal_calls()

    def give_up(self) -> Attempt:
        return self if self.finished else replace(self, given_up=True)

    def after(self, move: Card | Call | str, threads: int | None = None, progress: Progress = None) -> list[Attempt]:
        """As it stands after the player's move, and after each card that follows until it is his turn again."""
        move = Card(move) if self.play else Call(move)
        if move not in self.legal():
            raise IllegalError("the problem is over" if self.finished else f"{move.symbol} is not legal here")
        if isinstance(move, Card):
            deal, fault = self._judged(move, threads, progress)
        else:
            deal, fault = self._called(move, threads, progress)
        return list(replace(self, deal=deal, moves=(*self.moves, move), fault=fault)._onward(threads))

    def _onward(self, threads: int | None) -> Iterator[Attempt]:
        yield (now := self)
        while not (now.finished or now.players_turn):
            scene = now._scene(threads)
            yield (now := replace(now, moves=(*now.moves, scene.sound_card(scene.total))))

    def _scene(self, threads: int | None) -> Scene:
        assert self.play
        view = self.problem.view
        return Scene(self.play, view.auction, view.vulnerable, self.problem.style(threads), self.seat.side)

    def _called(self, call: Call, threads: int | None, progress: Progress) -> tuple[Deal, str]:
        """A call that is neither an answer nor the trap is judged afresh."""
        problem = self.problem
        if call in (*problem.answers, problem.trap):
            return self.deal, f"{call.symbol} was your error at the table too." * (call is problem.trap)
        verdict = judge_call(
            problem.view, call, system=problem.system, opponents=problem.opponents, threads=threads, progress=progress
        )
        return self.deal, "" if verdict.verdict in (SOUND, CLOSE_CALL) else f"You called {call.symbol}. {verdict.text}"

    def _works(self, card: Card) -> bool:
        assert self.play and self.problem.goal
        then = replace(self, moves=(*self.moves, card))
        assert then.play
        return takes(then.play.position, self.seat.side, self.problem.goal - then.won)

    def _judged(self, card: Card, threads: int | None, progress: Progress) -> tuple[Deal, str]:
        """The deal on which the play goes on, and the fault if there is one."""
        problem, scene = self.problem, self._scene(threads)
        view, style, goal = scene.view, scene.style, problem.goal
        assert goal
        if self.fault or len(touching_cards(view)) == 1:
            return self.deal, self.fault
        works, legal = self._works(card), view.legal_cards()
        if not self.moves:
            best = Card(problem.answers[0])
            wrong = card not in (*problem.answers, *problem.passable)
            if works != wrong:
                return self.deal, self._blamed(card) * wrong
            study = thorough(view, style, (best, card), progress, goal)
        else:
            study = glance(view, style, progress)
            best = max(legal, key=lambda each: (chance(study, each, goal), study.odds[each]))
            if works and chance(study, best, goal) - chance(study, card, goal) < MARGIN / 2:
                return self.deal, ""
            study = thorough(view, style, (best, card), progress, goal)
            best = max(best, study.chosen, key=lambda each: edge(study, each, card, goal))
            wrong = edge(study, best, card, goal) >= MARGIN
        if wrong and works:
            # With no layout in sight that would punish it, it was not so clearly wrong.
            deal = layout_like(self.deal, study, goal, [best], failing=card)
            wrong = deal is not None
        elif wrong or works:
            deal = self.deal
        elif (deal := layout_like(self.deal, study, goal, [card])) is None:
            wrong, best = True, max(filter(self._works, legal), key=study.odds.__getitem__, default=best)
        if not wrong or not self.moves:
            return deal or self.deal, self._blamed(card) * wrong
        why = why_better(view, best, card, study.compare(best, card))
        return deal or self.deal, f"{self._blamed(card)} The {best.symbol} was right. {why}".rstrip()

    def _blamed(self, card: Card) -> str:
        assert self.play
        return f"The {card.symbol} at trick {len(self.play.cards) // 4 + 1} was the wrong card."
