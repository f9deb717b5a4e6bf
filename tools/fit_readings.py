#!/usr/bin/env python3
"""Fit how far each account of an auction is believed, to files of played boards, by maximum likelihood.

The shipped numbers come from the records that tools/fit_players.py names: only from those that the network of
tools/fit_auctions.py has not seen. It needs PyTorch, starts from the numbers in
python/overtrick/robots/inference/fitted.py, and writes that file again. A deal's likelihood needs a sum over all deals,
so the true one is instead picked out from among decoys: layouts that the opening leader draws by the present numbers.
"""

from __future__ import annotations

import argparse
import random
from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

import numpy as np
import torch
from fit_auctions import SHAPE_NUMBERS
from played_boards import is_held_out, played_boards, view_at
from torch import Tensor

import overtrick as ot
from overtrick._core.play import FITS, STRENGTHS, fit_and_strength
from overtrick.bidding.api import meaning_of
from overtrick.dealing.cells import lengths_of
from overtrick.dealing.terms import high_card_points
from overtrick.model.holdings import SUIT_BITS
from overtrick.robots.inference import fitted
from overtrick.robots.inference.contracts import FIT_KNOTS, STRENGTH_KNOTS, kinds_of_contract
from overtrick.robots.inference.grids import frequencies
from overtrick.robots.inference.hands import AGAINST_A_REPLY, hidden_bidders, hints, weights_of_hands
from overtrick.robots.inference.network import likelihood
from overtrick.robots.inference.readings import kind_of, readings
from overtrick.robots.sampling import COMMON_SYSTEMS, Sampler, choices_in
from overtrick.robots.style import Style, checked_style
from overtrick.solver.pools import borrowed

REMARKS = {
    "MIXTURES": "The weight of each of the readings, by the kind of call.",
    "TRUSTS": "The chance that such a call is meant exactly as in the system, from a side not seen to stray.",
    "BY_FIT": "How much the declaring side's fit invites a contract.",
    "BY_STRENGTH": "And how much its strength does.",
    "SHARES": (
        "How much counts of the network's news of cells and of holdings, and of a contract's when calls are heard;\n"
        "# and the weight of a hand without a call's detail, such as a stopper, if its side has strayed and if not."
    ),
}
CURVES, CHANCES = ("BY_FIT", "BY_STRENGTH"), ("TRUSTS", "SHARES")
DECOYS, STEPS, SMOOTHNESS = 28, 150, 1.0
PROBES = 64  # cells drawn for each seat, to measure how the mean of its loose reading changes
FLOOR = 0.003  # of each reading's weight, for players less orthodox than any in the records

Tables = dict[str, Tensor]  # by the names of REMARKS, as logarithms; CHANCES as log-odds
# Columns with a row for each board, hidden seat or call. Of a row's many values, the first is for the true deal.
Evidence = dict[str, Tensor]


def evidence_in(boards: list[ot.Board]) -> Evidence:
    """The auctions are read in two systems by turns, and of one in five only the contract is heard.

    The records do not give the players' systems, whereas a robot is often told one that its opponents really play. So
    another in five is bid again, by the rules of the system that it is read in, and counts double.
    """
    columns = defaultdict[str, list[object]](list)
    for number, (board, system) in enumerate(zip(boards, cycle(COMMON_SYSTEMS))):
        style = checked_style(system, 1, 1, reads_calls=number % 5 > 0)
        if number % 5 == 1 and (again := style.system.bid(board.deal)).declarer:
            board = ot.Board(board.deal, auction=again)
        columns["weight"].append(2.0 if number % 5 == 1 else 1.0)
        for row in rows_of(board, style, len(columns["drawn"]), len(columns["board"])):
            for name, value in row.items():
                columns[name].append(value)
    tensors = {name: torch.tensor(np.array(column)) for name, column in columns.items()}
    return {name: tensor.float() if tensor.is_floating_point() else tensor for name, tensor in tensors.items()}


def rows_of(board: ot.Board, style: Style, number: int, seats_before: int) -> list[dict[str, object]]:
    view, rows = view_at(board, ()), list[dict[str, object]]()
    sampler = Sampler(view, style)
    with borrowed(1, None) as pool:
        # Each has a walk of its own: decoys that are alike would make every reading seem looser than it is.
        deals = np.vstack([np.array(board.deal.bits, np.uint64), *(sampler.draw(pool, 1) for _ in range(DECOYS))])
    lacking = np.zeros((3, len(deals)))  # how many stray details, details and replies
    for seat_number, (own, trusted) in enumerate(hidden_bidders(view, choices_in(view, style)), seats_before):
        usual, hands = likelihood(view.auction, view.vulnerable, own[0].seat), deals[:, own[0].seat.number].tolist()
        strict, loose = (weights_of_hands(own, usual, trust) for trust in (1, 0))
        shares = (loose * frequencies()).ravel().astype(float)
        probes = np.random.default_rng(seat_number).choice(len(shares), PROBES, p=shares / shares.sum())
        cells = [(SHAPE_NUMBERS[lengths_of(hand)[:3]], high_card_points(hand)) for hand in hands]
        cells = np.concatenate([np.ravel_multi_index(np.transpose(cells), loose.shape), probes])
        holdings = sum(usual.holdings[suit, np.array(hands) >> 16 * suit & SUIT_BITS] for suit in range(4))
        grids = {"strict": strict.take(cells), "loose": loose.take(cells), "usual": usual.cells.take(cells)}
        rows.append({"board": number, "trusted": trusted, "holdings": holdings, **grids})
        for meaning in map(meaning_of, own):
            kind = list(fitted.MIXTURES).index(kind_of(meaning.turn, meaning.call))
            rows.append({"seat": seat_number, "kind": kind, "readings": [way.take(cells) for way in readings(meaning)]})
        for condition, weight in hints(own, trusted):
            lacking[2 if weight == AGAINST_A_REPLY else int(trusted)] += [
                not condition.holds(d) for d in deals.tolist()
            ]
    by_fit, by_strength = kinds_of_contract(board.auction, style.reads_calls)
    declaring = deals[:, [board.declarer.number, board.declarer.partner.number]].tolist()
    fits, strengths = zip(*(fit_and_strength(*pair, view.strain.number) for pair in declaring), strict=True)
    contract = {"by_fit": list(fitted.BY_FIT).index(by_fit), "by_strength": list(fitted.BY_STRENGTH).index(by_strength)}
    drawn = np.log(sampler.belief.weigh(deals))
    whole = {"drawn": drawn, "lacking": lacking, "heard": style.reads_calls, "fits": fits, "strengths": strengths}
    return [*rows, {**contract, **whole}]


def between(table: Tensor, knots: Sequence[int], counts: int) -> Tensor:
    """Each row's value at every count."""
    shares = np.array([np.interp(range(counts), knots, row) for row in np.eye(len(knots))])
    return table @ torch.tensor(shares, dtype=torch.float32)


def mixtures(logs: Tensor) -> Tensor:
    return FLOOR + (1 - logs.shape[1] * FLOOR) * logs.softmax(dim=1)


def read_loosely(seen: Evidence, tables: Tables) -> Tensor:
    """For each seat, the logarithm of the chance of its calls, but for a constant."""
    logs = torch.bmm(mixtures(tables["MIXTURES"])[seen["kind"], None], seen["readings"])[:, 0].log()
    return (tables["SHARES"][0].sigmoid() * seen["usual"]).index_add(0, seen["seat"], logs)


def losses(seen: Evidence, tables: Tables, loosely_before: Tensor) -> Tensor:
    """For each board, in nats."""
    _, by_holdings, news, *details = tables["SHARES"].sigmoid()
    without = torch.stack([*details, torch.tensor(AGAINST_A_REPLY)]).log()
    change = (read_loosely(seen, tables) - loosely_before).exp()
    loose = seen["loose"] * change / change[:, -PROBES:].mean(dim=1, keepdim=True)
    by_call = tables["TRUSTS"].sigmoid().log()[seen["kind"]]
    trust = torch.zeros(len(loose)).index_add(0, seen["seat"], by_call).exp() * seen["trusted"]
    seats = torch.lerp(loose, seen["strict"], trust[:, None])[:, :-PROBES].log() + by_holdings * seen["holdings"]
    by_fit = between(tables["BY_FIT"], FIT_KNOTS, FITS)[seen["by_fit"]].gather(1, seen["fits"])
    by_strength = between(tables["BY_STRENGTH"], STRENGTH_KNOTS, STRENGTHS)[seen["by_strength"]]
    logs = (by_fit + by_strength.gather(1, seen["strengths"])) * torch.where(seen["heard"], news, 1)[:, None]
    logs = logs.index_add(0, seen["board"], seats) + without @ seen["lacking"]
    return -(logs - seen["drawn"]).log_softmax(dim=1)[:, 0]


def present_tables() -> Tables:
    tables = {name: torch.tensor(list(getattr(fitted, name).values())).float() for name in REMARKS}
    return {name: table.logit() if name in CHANCES else table.log() for name, table in tables.items()}


def fit(seen: Evidence) -> Tables:
    before = read_loosely(seen, present_tables())
    tables = {name: table.requires_grad_() for name, table in present_tables().items()}
    optimiser = torch.optim.Adam(tables.values(), 0.1)
    slowing = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, STEPS)
    for _ in range(STEPS):
        optimiser.zero_grad()
        bends = sum(tables[name].diff(n=2).square().sum() for name in CURVES)
        # Without a pull towards even odds, a chance that the boards say little of would run to 0 or 1.
        extremes = sum(tables[name].square().sum() for name in CHANCES) / 4
        (losses(seen, tables, before) @ seen["weight"] + SMOOTHNESS * (bends + extremes)).backward()
        optimiser.step()
        slowing.step()
    return {name: table.detach() for name, table in tables.items()}


def written(tables: Tables, boards: int) -> str:
    numbers = {name: (tables[name] - tables[name].amax(dim=1, keepdim=True)).exp().clamp(min=1e-4) for name in CURVES}
    numbers |= {"MIXTURES": mixtures(tables["MIXTURES"])} | {name: tables[name].sigmoid() for name in CHANCES}
    lines = [f'"""Written by tools/fit_readings.py, from {boards:,} boards."""', ""]
    for name, remark in REMARKS.items():
        rows = (
            tuple(row) if isinstance(row, list) else row for row in numbers[name].double().round(decimals=4).tolist()
        )
        entries = (f'    "{key}": {row},' for key, row in zip(getattr(fitted, name), rows, strict=True))
        lines += [f"# {remark}", f"{name} = {{", *entries, "}"]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--count", type=int, default=4000, help="how many boards to fit to; an eighth as many test it")
    args = parser.parse_args()
    boards = list(filter(is_held_out, played_boards(args.files)))
    random.Random(1).shuffle(boards)
    seen = boards[: args.count]
    tables = fit(evidence_in(seen))
    Path(fitted.__file__).write_text(written(tables, len(seen)))
    held_out = evidence_in(boards[args.count :][: args.count // 8])
    gains = np.log(DECOYS + 1) - losses(held_out, tables, read_loosely(held_out, present_tables()))
    print(f"Held-out deals gain {gains.mean():.3f} ± {gains.std() / len(gains) ** 0.5:.3f} nats each.")


if __name__ == "__main__":
    main()
