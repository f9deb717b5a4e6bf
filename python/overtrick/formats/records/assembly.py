"""From a draft to a board: each part is checked against the others, and the sound ones are kept."""

from __future__ import annotations

from overtrick.model import Auction, Board, Contract, Deal, Seat, Vulnerability
from overtrick.model.board import contract_text

from .drafts import Draft
from .replay import Replay, closed, legal_auction, legal_play
from .results import read_outcome, read_tricks


def assemble(draft: Draft) -> Board:
    """The board, with what was wrong added to the draft's faults."""
    table = _Table(draft)
    if draft.calls:
        table.settle_auction()
    replay = table.replay(table.contract, table.declarer)
    if replay.fault:
        draft.fault("play", replay.fault)
    board = Board(
        table.deal,
        number=draft.number,
        dealer=table.dealer,
        vulnerable=draft.parsed("vulnerable", Vulnerability, draft.vulnerable),
        auction=table.auction,
        contract=table.contract,
        declarer=table.declarer,
        play=replay.cards,
        tricks=table.tricks(replay),
        players=draft.players,
        notes={at + table.added: note for at, note in draft.notes.items() if 0 <= at < table.calls_kept},
        comments=draft.comments,
        tags=draft.tags,
    )
    return board._keeping((draft.original, board)) if draft.original else board


class _Table:
    """What happened at the table, as far as it has been worked out."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.deal = draft.deal if isinstance(draft.deal, Deal) else draft.parsed("deal", Deal, draft.deal)
        self.dealer = draft.parsed("dealer", Seat, draft.dealer)
        self.auction: Auction | None = None
        self.added = 0  # opening passes that the file left out
        self.contract: Contract | None
        self.contract, declarer, result = draft.parsed("contract", read_outcome, draft.contract) or (None, "", "")
        self.result = draft.result or result
        passed_out = self.contract and self.contract.passed_out
        self.declarer = None if passed_out else draft.parsed("declarer", Seat, draft.declarer.lstrip("^") or declarer)
        if draft.first_column and self.contract and not (self.declarer or passed_out or draft.calls):
            self.declarer = Seat(draft.first_column).right

    @property
    def calls_kept(self) -> int:
        return len(self.auction or ()) - self.added

    def replay(self, contract: Contract | None, declarer: Seat | None) -> Replay:
        return legal_play(self.draft, self.deal, contract, declarer) if self.draft.cards else Replay()

    def settle_auction(self) -> None:
        draft = self.draft
        first = draft.parsed("auction", Seat, draft.first_caller) or self.dealer
        if first is None:
            draft.fault("auction", "there are calls, but no dealer")
            return
        if self.dealer not in (None, first):
            draft.fault("auction", f"the auction starts with {first.full_name}, who is not the dealer")
            first = self._from_dealer(first)
        auction, fault = legal_auction(["P"] * self.added + draft.calls, first)
        if fault:
            draft.fault("auction", fault)
        elif not auction.finished and self._lacks_last_passes(auction):
            auction = closed(auction)
        self.auction, self.dealer = auction, first
        if auction.finished:
            self._settle_contract(auction)

    def _from_dealer(self, first: Seat) -> Seat:
        """The dealer, if the calls make sense from there, after passes up to `first` or as they stand."""
        assert self.dealer
        for added in ((first.number - self.dealer.number) % 4, 0):
            auction, fault = legal_auction(["P"] * added + self.draft.calls, self.dealer)
            if not fault and self.declarer in (None, auction.declarer):
                self.added = added
                return self.dealer
        return first

    def _lacks_last_passes(self, auction: Auction) -> bool:
        """Whether the play shows that an auction which stops short was over."""
        ended = closed(auction)
        if self.contract:
            return bool(self.draft.cards) and (ended.contract, ended.declarer) == (self.contract, self.declarer)
        replay = self.replay(ended.contract, ended.declarer)
        if not replay.cards or replay.fault:
            return False
        self.draft.fault("auction", "the auction lacks its closing passes")
        return True

    def _settle_contract(self, auction: Auction) -> None:
        """Where the auction and the stated contract differ, the one that fits the play is believed."""
        bid = auction.contract, auction.declarer
        stated = self.contract or bid[0], self.declarer or bid[1]
        if stated[0] and stated[0].passed_out:
            stated = stated[0], None
        self.contract, self.declarer = bid
        if stated == bid:
            return
        self.draft.fault(
            "auction", f"the auction gives {contract_text(*bid)}, but the record says {contract_text(*stated)}"
        )
        if (*self._fit(*bid), self.draft.result_line) > (*self._fit(*stated), False):
            self.result = self.draft.result
        else:
            self.contract, self.declarer = stated
            self._restore_opening_passes(auction)

    def _fit(self, contract: Contract | None, declarer: Seat | None) -> tuple[int, bool]:
        """How many cards are legal in this contract, and whether its opening leader heads the play."""
        return len(self.replay(contract, declarer).cards), bool(declarer and declarer.left == self.draft.first_column)

    def _restore_opening_passes(self, auction: Auction) -> None:
        """Keep the auction only if passes in front of it give the stated contract."""
        self.auction = None
        for added in (1, 2, 3):
            longer, fault = legal_auction(["P"] * added + list(auction), auction.dealer)
            if not fault and (longer.contract, longer.declarer) == (self.contract, self.declarer):
                self.auction, self.added = longer, self.added + added

    def tricks(self, replay: Replay) -> int | None:
        """The result as it was scored, unless only the claim fits the play."""
        if self.contract and self.contract.passed_out:
            return None
        stated, claimed = self._total("result", self.result), self._total("claim", self.draft.claim)
        possible = range(14) if replay.fault else range(replay.least, replay.most + 1)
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
