"""The search for deals that hinge on one technique. The cheap tests come first."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from itertools import count as counting
from itertools import islice
from random import Random

from overtrick.bidding import System
from overtrick.dealing import Deals, constraint
from overtrick.dealing.dealer import Dealer
from overtrick.model import Auction, Board, BridgeError, Card, Deal, Play, Seat, Vulnerability
from overtrick.model.cards import SUITS
from overtrick.model.values import checked_progress, whole_number
from overtrick.robots.cards import Study
from overtrick.robots.equals import touching_cards
from overtrick.robots.reasons import facts, why_better
from overtrick.robots.style import Style, checked_style

from .lines import Scene, makes
from .problem import Problem, contract_goal
from .suits import changed_deal
from .themes import THEMES, theme_named
from .themes.theme import Case, Fork, Lesson, Theme
from .weighing import MARGIN, Progress, chance, edge, glance, thorough

MOST_PROBLEMS = 10_000
BATCH = 16  # deals
_MOST_BATCHES = 5_000  # for one problem; a system that never reaches such contracts would search for ever
_LONGEST_AUCTION = 16
_TEMPTING, _FREAKISH = 0.06, 0.01  # a card's odds
_HOPEFUL = {True: 0.5, False: 0.25}  # how often the answer must succeed, for declarer and for a defender
_MOST_SUITS = 2  # among the answers
_TRIES = 3  # pairs of cards that are played out at one moment


def problems(
    count: int = 1,
    theme: str | None = None,
    seed: int | None = None,
    *,
    system: System | str = "sayc",
    threads: int | None = None,
    progress: Callable[[int], object] | None = None,
) -> list[Problem]:
    """Positions in which one line is clearly best, on one `theme` or on each in turn. South is declarer.

    The same seed gives the same problems. `progress` is called often with the number found, and may raise to stop.

    >>> problem = ot.problems(1, "hold-up", seed=1)[0]
    >>> problem.trap in problem.view.legal_cards(), problem.trap in problem.answers
    (True, False)
    """
    count, style = whole_number(count, "the number of problems", 0, MOST_PROBLEMS), checked_style(system, seed, threads)
    return list(islice(each_problem(theme, style, checked_progress(progress)), count))


def each_problem(theme: str | None, style: Style, progress: Progress = None) -> Iterator[Problem]:
    """Without end."""
    themes = list(THEMES.values()) if theme is None else [theme_named(theme)]
    Random(style.seed).shuffle(themes)

    def found() -> Iterator[Problem]:
        batches = {each.name: counting() for each in themes}
        for done in counting():
            each = themes[done % len(themes)]
            tell = progress and (lambda _, done=done: progress(done))  # type: ignore[misc]
            tries = (search(each, style, batch, tell) for batch in islice(batches[each.name], _MOST_BATCHES))
            if (problem := next(filter(None, tries), None)) is None:
                raise BridgeError(f"no {each.name} problem was found in {BATCH * _MOST_BATCHES:,} deals")
            if progress:
                progress(done + 1)
            yield problem

    return found()


def search(theme: Theme, style: Style, batch: int, progress: Progress = None) -> Problem | None:
    """The first problem in that batch of the seed's deals."""
    luck = Random(f"{style.seed} {theme.name} {batch}")
    for deal in Deals(_dealer(luck.choice(theme.deals)).deal(luck.getrandbits(48), BATCH)):
        if progress:
            progress(0)
        change = [*luck.sample((0, 1), 2), *luck.sample((2, 3), 2)]
        dealer, vulnerable = luck.choice(list(Seat)), luck.choice(list(Vulnerability))
        scene = _opening(theme, style, changed_deal(deal, change), dealer, vulnerable)
        if scene and (problem := _in_the_play(theme, scene, progress)):
            return problem
    return None


@cache
def _dealer(wanted: str) -> Dealer:
    """Setting one up costs more than a batch, so all seeds share it, and each takes its deals from other places."""
    return Dealer(constraint(wanted), 0, 1)


def _opening(theme: Theme, style: Style, deal: Deal, dealer: Seat, vulnerable: Vulnerability) -> Scene | None:
    """Before the opening lead, if the system bids the deal to a game or slam by North-South."""
    auction = style.system.bid(deal, dealer, vulnerable)
    contract, declarer = auction.contract, auction.declarer
    if not (contract and declarer) or declarer.side != "NS" or contract.doubles or len(auction) > _LONGEST_AUCTION:
        return None
    if not (contract.strain and theme.suits(contract.strain)) or contract.level < 3 + (contract.strain in SUITS):
        return None
    if declarer is Seat.NORTH:
        deal, auction = Deal.from_bits(deal.bits[2:] + deal.bits[:2]), Auction(auction.calls, dealer.partner)
    return Scene(Play(deal, contract, Seat.SOUTH), auction, vulnerable, style, "NS" if theme.declares else "EW")


def _in_the_play(theme: Theme, scene: Scene, progress: Progress) -> Problem | None:
    """Only a contract that is close is played, and soundly, until the theme arises or its time has passed."""
    total = scene.play.contract.tricks_needed - (not theme.declares)
    if theme.tricks != range(1):
        scene = scene.after(scene.natural_card)
    if not makes(scene.play, total) or makes(scene.play, total + theme.spare + 1):
        return None
    total += sum(makes(scene.play, total + extra + 1) for extra in range(theme.spare))
    while (trick := len(scene.play.cards) // 4) < theme.tricks.stop:
        fork = theme.fork(scene) if scene.turn.side == scene.side and trick in theme.tricks else None
        for case in islice(_cases(scene, fork), _TRIES) if fork and all(fork) else ():
            if (lesson := theme.lesson(case)) and (problem := _confirmed(theme, case, lesson, progress)):
                return problem
        if not scene.play.cards:
            return None
        card = scene.sound_card(total)
        if card is not scene.natural_card and scene.odds[card] < _FREAKISH:
            return None  # only a player who saw all the cards would have come this way
        scene = scene.after(card)
    return None


def _cases(scene: Scene, fork: Fork) -> Iterator[Case]:
    """In each suit, the most natural thematic card that works on this deal, with each tempting one that does not."""
    goal = contract_goal(scene.view)
    answers = [card for card in fork.thematic if scene.tricks_after(card) >= goal]
    traps = [card for card in fork.tempting if scene.tricks_after(card) < goal]
    if answers and traps:
        for trap in _likeliest_of_each_suit(scene, traps):
            if sum(scene.odds[card] for card in _run_of(scene, trap)) >= _TEMPTING:
                yield from (Case(scene, answer, trap) for answer in _likeliest_of_each_suit(scene, answers))


def _likeliest_of_each_suit(scene: Scene, cards: list[Card]) -> list[Card]:
    ranked = sorted(cards, key=lambda card: -scene.odds[card])
    return [card for at, card in enumerate(ranked) if all(other.suit is not card.suit for other in ranked[:at])]


def _run_of(scene: Scene, card: Card) -> list[Card]:
    return next(run for run in touching_cards(scene.view).values() if card in run)


def _confirmed(theme: Theme, case: Case, lesson: Lesson, progress: Progress) -> Problem | None:
    """So far the answer is known to work on one deal. It must also be right for a player who cannot see that deal."""
    scene, answer, trap = case.scene, case.answer, case.trap
    view, goal = scene.view, contract_goal(scene.view)
    if not _stands_out(glance(view, scene.style, progress), theme, case, goal, slack=MARGIN):
        return None
    study = thorough(view, scene.style, (answer, trap), progress)
    if not _stands_out(study, theme, case, goal, slack=0) or edge(study, answer, trap, goal) < theme.gain:
        return None
    found = study.compare(answer, trap)
    if not theme.is_among(facts(view, answer, trap, found, scene.style.system)):
        return None
    problem = posed(case, study, goal, theme.name, lesson, why_better(view, answer, trap, found, clued=False))
    return problem if len({Card(card).suit for card in problem.answers}) <= _MOST_SUITS else None


def posed(case: Case, study: Study, goal: int, theme: str, lesson: Lesson, odds: str) -> Problem:
    """Any card that is as good as the case's answer, and works on its deal, is an answer too."""
    scene, answer, trap = case.scene, case.answer, case.trap
    others = [card for card in scene.play.legal_cards() if card is not answer and card not in _run_of(scene, trap)]
    right = [card for card in others if edge(study, answer, card, goal) < MARGIN]
    least = chance(study, answer, goal) - MARGIN
    answers = [
        answer,
        *(card for card in right if scene.tricks_after(card) >= goal and chance(study, card, goal) > least),
    ]
    deal, auction = scene.play.deal, scene.auction
    return Problem(
        Board(deal, dealer=auction.dealer, vulnerable=scene.vulnerable, auction=auction, play=scene.play.cards),
        tuple(answers),
        trap,
        theme,
        *lesson,
        odds,
        difficulty=round(max(0.0, 1 - sum(scene.odds[card] for card in answers)), 2),
        goal=goal,
        passable=tuple(card for card in right if card not in answers),
        system=scene.style.system,
        opponents=scene.style.opponents,
    )


def _stands_out(study: Study, theme: Theme, case: Case, goal: int, slack: float) -> bool:
    chances = {card: chance(study, card, goal) for card in study.view.legal_cards()}
    ours = chances[case.answer]
    elsewhere = max((each for card, each in chances.items() if card.suit is not case.answer.suit), default=0)
    best = ours >= max(chances.values()) - MARGIN / 2 - slack and ours >= _HOPEFUL[theme.declares] - slack
    return (
        best
        and ours - chances[case.trap] >= theme.gain - slack
        and (theme.can_wait or ours - elsewhere >= MARGIN - slack / 2)
    )
