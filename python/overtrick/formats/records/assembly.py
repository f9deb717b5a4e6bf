"""From a draft to a board: each part is checked against the others, and the sound ones are kept."""

from __future__ import annotations

from functools import partial
from operator import itemgetter

from overtrick.model import Auction, Board, Contract, Deal, Hand, Position, Seat, Strain, Vulnerability
from overtrick.model.board import contract_text
from overtrick.model.partial_deals import PartialPosition, known_hands
from overtrick.model.results import read_outcome, read_tricks
from overtrick.model.traveller_text import read_row, taken_from
from overtrick.model.travellers import Side, Traveller
from overtrick.model.values import plain
from overtrick.scoring.boards import own_row, scored

from .drafts import UNKNOWN, Draft
from .replay import Replay, closed, legal_auction, legal_play

Outcome = tuple[Contract | None, Seat | None]  # a contract and its declarer

_NO_PLAY = Replay()
_STRAINS = ("C", "D", "H", "S", "N", "NT")


def assemble(draft: Draft) -> Board:
    """The board, with what was wrong added to the draft's faults."""
    table = _Table(draft)
    if draft.calls:
        table.settle_auction()
    replay = table.play()
    traveller = (
        taken_from(draft.tags, draft.traveller, partial(draft.fault, "scoretable")) if draft.tags else draft.traveller
    )
    tricks = table.tricks(replay)
    board = Board(
        table.deal,
        number=draft.number,
        dealer=table.dealer,
        vulnerable=draft.parsed("vulnerable", Vulnerability, draft.vulnerable),
        auction=table.auction,
        contract=table.contract,
        declarer=table.declarer,
        play=replay.cards,
        tricks=tricks,
        players=draft.players,
        notes={at + table.added: note for at, note in draft.notes.items() if 0 <= at < table.calls_kept},
        comments=table.comments(replay),
        tags=draft.tags,
        traveller=traveller,
        hands=table.hands,
        strain=table.strain,
        leader=table.leader,
        claimed=draft.claim == str(tricks) and not draft.only_a_result,
    )
    if draft.own_cells:
        board = _with_own_row(board, draft)
    return board._keeping((draft.original, board)) if draft.original else board


def _with_own_row(board: Board, draft: Draft) -> Board:
    """The record with what the scorer wrote as its traveller, if that says more than its contract does."""
    outcome = {"Contract": board.contract, "Declarer": board.declarer, "Result": board.tricks}
    cells = {name: str(value) for name, value in outcome.items() if value is not None and board.contract}
    row = draft.parsed(
        "score", lambda _: read_row({**cells, "Lead": "".join(board.play[:1]), **draft.own_cells}), "row"
    )
    if row is None:
        return board
    sides = zip(scored(board, row).sides, own_row(board).sides, strict=True)
    if row.tables == 1 and all(side == Side(score=own.score) for side, own in sides):
        return board
    return board.replace(traveller=Traveller([row]))


def _passes_added(count: int, which: str) -> str:
    return f"{count} {which} pass{'es are' if count > 1 else ' is'} added"


class _Table:
    """What happened at the table, as far as it has been worked out."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.deal: Deal | None = None
        self.hands: dict[Seat, Hand] | None = None  # those that are known, if there is no deal and it is not damaged
        if isinstance(draft.deal, Deal):
            self.deal = draft.deal
        elif draft.deal in UNKNOWN or ("-" in draft.deal and draft.deal.replace(":", " ").split().count("-") > 1):
            self.hands = {} if draft.deal in UNKNOWN else draft.parsed("deal", known_hands, draft.deal)
        else:
            self.deal = draft.parsed("deal", Deal, draft.deal)
        self.dealer = draft.parsed("dealer", Seat, draft.dealer)
        self.auction: Auction | None = None
        self.added = 0  # opening passes that the file left out
        self.contract: Contract | None
        self.strain = Strain(draft.contract) if draft.contract.upper() in _STRAINS else None
        outcome = None if self.strain else draft.parsed("contract", read_outcome, draft.contract)
        self.contract, declarer, result = outcome or (None, "", "")
        self.leader = draft.parsed("play", Seat, draft.leader) if self.strain else None
        self.result = draft.result or result
        passed_out = self.contract and self.contract.passed_out
        self.declarer = None if passed_out else draft.parsed("declarer", Seat, draft.declarer.lstrip("^") or declarer)
        if draft.first_column and self.contract and not (self.declarer or passed_out or draft.calls):
            self.declarer = Seat(draft.first_column).right
        # PBN's caret names a dummy who played the hand. The auction knows only the rightful declarer.
        self.stand_in = self.declarer if draft.declarer.startswith("^") and draft.calls else None
        if self.stand_in:
            self.declarer = self.stand_in.partner

    @property
    def calls_kept(self) -> int:
        return len(self.auction or ()) - self.added

    def replay(self, contract: Contract | None, declarer: Seat | None) -> Replay:
        if set(self.draft.cards) <= {"-"} or (self.deal is None and self.hands is None):
            return _NO_PLAY
        strain = contract.strain if contract else self.strain
        leader = (None if contract else self.leader) or (declarer and declarer.left)
        if strain is None or leader is None:
            return Replay(fault="cards are played, but there is no contract and declarer")
        start = Position(self.deal, strain, leader) if self.deal else PartialPosition(self.hands or {}, strain, leader)
        replay = legal_play(self.draft, start)
        if declarer and declarer.side == leader.side:
            size, total = start.tricks_left, replay.total
            return replay._replace(
                least=size - replay.most, most=size - replay.least, total=None if total is None else size - total
            )
        return replay

    def play(self) -> Replay:
        replay = self.replay(self.contract, self.declarer)
        if self.stand_in and self._fit(self.contract, self.stand_in) > self._fit(self.contract, self.declarer):
            leader = self.stand_in.left.full_name
            replay = Replay(fault=f"declarer and dummy changed places, so the play, led by {leader}, is left out")
        if replay.fault:
            self.draft.fault("play", replay.fault)
        return replay

    def settle_auction(self) -> None:
        draft = self.draft
        first = draft.parsed("auction", Seat, draft.first_caller) or self.dealer
        if first is None:
            draft.fault("auction", "there are calls, but no dealer")
            return
        if self.dealer not in (None, first):
            first = self._from_dealer(first)
        auction, fault = legal_auction(["P"] * self.added + draft.calls, first)
        if fault:
            draft.fault("auction", fault)
        elif not auction.finished and self._lacks_last_passes(auction):
            added = _passes_added(len(closed(auction)) - len(auction), "closing")
            draft.fault("auction", f"the auction lacks its closing passes, but the play has begun; {added}")
            auction = closed(auction)
        self.auction, self.dealer = auction, first
        if auction.finished:
            self._settle_contract(auction)

    def _from_dealer(self, first: Seat) -> Seat:
        """The dealer, if the calls make sense from there, after passes up to `first` or as they stand."""
        assert self.dealer
        dealer, repair = first, f"{first.full_name} is taken as the dealer"
        for added in ((first.number - self.dealer.number) % 4, 0):
            auction, fault = legal_auction(["P"] * added + self.draft.calls, self.dealer)
            if not fault and self.declarer in (None, auction.declarer):
                repair = _passes_added(added, "opening") if added else "its calls are counted from the dealer"
                dealer, self.added = self.dealer, added
                break
        self.draft.fault("auction", f"the auction starts with {first.full_name}, who is not the dealer; {repair}")
        return dealer

    def _lacks_last_passes(self, auction: Auction) -> bool:
        """Whether the play shows that an auction which stops short was over."""
        ended = closed(auction)
        replay = self.replay(ended.contract, ended.declarer)
        if self.contract:
            return bool(replay.cards) and (ended.contract, ended.declarer) == (self.contract, self.declarer)
        return bool(replay.cards) and not replay.fault

    def _settle_contract(self, auction: Auction) -> None:
        """Where the auction and the stated contract differ, the one that fits the cards is believed."""
        bid = auction.contract, auction.declarer
        stated = self.contract or bid[0], self.declarer or bid[1]
        if stated[0] and stated[0].passed_out:
            stated = stated[0], None
        self.contract, self.declarer = bid
        if stated == bid or (bid == (stated[0], self.stand_in) and self.stand_in):
            return
        cause = f"the auction gives {contract_text(*bid)}, but the record says {contract_text(*stated)}"
        margin = self._fit(*bid) - self._fit(*stated)
        longer = _with_opening_passes(auction, stated)
        if margin > 0 or (margin == 0 and self._auction_is_likelier(auction, longer, stated)):
            self.result = self.draft.result
        elif longer and margin < 0:
            added = len(longer) - len(auction)
            cause += f"; {_passes_added(added, 'opening')}, as the play fits only that declarer"
            (self.contract, self.declarer), self.auction, self.added = stated, longer, self.added + added
        else:
            cause += "; the auction is left out"
            (self.contract, self.declarer), self.auction = stated, None
        self.draft.fault("auction", cause)

    def _fit(self, contract: Contract | None, declarer: Seat | None) -> float:
        """How many cards are legal in this contract, and a half more if the first that is written is the lead."""
        cards = self.replay(contract, declarer).cards
        return len(cards) + 0.5 * bool(cards and plain(self.draft.cards[0]) in (cards[0], cards[0][::-1]))

    def _auction_is_likelier(self, auction: Auction, longer: Auction | None, stated: Outcome) -> bool:
        """With no card to tell. Where only the declarer is in doubt, the hands show who made the bids."""
        if self.draft.result_line or (stated[0] == auction.contract and not longer):
            return True
        return longer is not None and self._holdings_bid(auction) >= self._holdings_bid(longer)

    def _holdings_bid(self, auction: Auction) -> int:
        """The bidders' high-card points, and 3 for each card in the suits that they named."""
        if self.deal is None:
            return 0
        bids = ((self.deal[auction.dealer.after(at)], call.strain) for at, call in enumerate(auction) if call.strain)
        return sum(hand.hcp + 3 * (*hand.lengths, 0)[strain] for hand, strain in bids)

    def comments(self, replay: Replay) -> list[tuple[int, str]]:
        """Placed among the calls and cards that were kept, and not among those that were written."""
        draft, calls = self.draft, len(self.auction or ())
        if not draft.comments or not (draft.calls or draft.cards):
            return draft.comments
        placed = []
        for index, (place, text) in enumerate(draft.comments):
            cards = place - len(draft.calls)
            if index in draft.on_cards and (card := plain(draft.cards[cards - 1])) in replay.cards:
                cards = replay.cards.index(card) + 1
            if place and cards >= 0:
                place = calls + (min(cards, len(replay.cards)) if draft.first_column else cards)
            elif place:
                place = min(place + self.added, calls)
            placed.append((place, text))
        return sorted(placed, key=itemgetter(0)) if draft.on_cards else placed

    def tricks(self, replay: Replay) -> int | None:
        """The result as it was scored, unless only the claim fits the play."""
        if self.contract and self.contract.passed_out:
            return None
        if self.draft.unfinished:  # its result is the tricks so far
            return replay.total
        stated, claimed = self._total("result", self.result), self._total("claim", self.draft.claim)
        awarded = self.result.startswith("^")  # PBN's mark for a result that differs from the play
        possible = range(14) if replay.fault or awarded else range(replay.least, replay.most + 1)
        if stated is not None and claimed not in (None, stated):
            self.draft.fault("claim", f"the claim is for {claimed} tricks, but the result says {stated}")
            return claimed if stated not in possible and claimed in possible else stated
        told = claimed if stated is None else stated
        if told is not None and told not in possible:
            span = f"{replay.least} to {replay.most}" if len(possible) > 1 else replay.least
            part = "claim" if stated is None else "result"
            self.draft.fault(part, f"the play gives declarer {span} tricks, but the {part} says {told}")
            told = stated
        return replay.total if told is None else told

    def _total(self, part: str, text: str) -> int | None:
        return self.draft.parsed(part, lambda text: read_tricks(text, self.contract, self.declarer), text)


def _with_opening_passes(auction: Auction, stated: Outcome) -> Auction | None:
    """The auction after the passes that would make it give the stated contract, if any would."""
    for added in (1, 2, 3):
        longer, fault = legal_auction(["P"] * added + list(auction), auction.dealer)
        if not fault and (longer.contract, longer.declarer) == stated:
            return longer
    return None
