"""An auction in words that hold in any system, as one seat took part in it. They are the network's input."""

from __future__ import annotations

from overtrick.model import Auction, Seat, Vulnerability

_PASS, _FIRST_BID, _NOTRUMP = 0, 3, 4  # as calls and strains are numbered


def outline(auction: Auction, vulnerable: Vulnerability, seat: Seat) -> list[list[str]]:
    """Words for each suit, and then for the whole, up to the seat's last call. Players are counted from the seat.

    A call gives several words, from the general to the exact, so that a rare auction still has some that are known.
    The weights are kept by word: a change to any needs a new fit.
    """
    words: list[list[str]] = [[] for _ in range(5)]
    whole, first = words[_NOTRUMP], (auction.dealer.number - seat.number) % 4
    whole.append(f"vulnerable {vulnerable.includes(seat):d}{vulnerable.includes(seat.left):d}")
    calls = [call.number for call in auction]
    actions, latest, named = [0] * 4, [_PASS] * 4, [set[int]() for _ in range(4)]
    bid, bidder, sequence = _PASS, 0, ""
    for index, call in enumerate(calls[: max(len(calls) - (first + len(calls) - 1) % 4, 0)]):
        who, partner = (first + index) % 4, (first + index + 2) % 4
        level, strain = divmod(max(call if call >= _FIRST_BID else bid, _FIRST_BID) - _FIRST_BID, 5)
        theirs = named[who - 1] | named[who - 3]
        namers = [f"{each in named[who]:d}{each in named[partner]:d}{each in theirs:d}" for each in range(5)]
        role = "PXR"[call] if call < _FIRST_BID else "SN"[strain == _NOTRUMP] + namers[strain]
        jump = min(max(call - max(bid, _FIRST_BID - 1) - 1, 0) // 5, 2)
        nth, standing = min(actions[who], 2), "none" if not bid else "theirs" if (who - bidder) % 2 else "ours"
        turn = f"{who} {nth} {min(actions[partner], 2)} {standing}"
        sequence += f" {call}" * bool(call or bid)
        whole += [f"call {who} {nth} {call}", f"turn {turn} {role} {jump}"]
        if bid:
            whole += [f"over {who} {nth > 0:d} {standing} {bid} {call}", f"after {who}{sequence}"]
        else:
            whole.append(f"opens {who} {index} {call > _PASS:d}")
        if latest[partner] and call:
            whole.append(f"answers {who} {min(actions[partner], 3)} {latest[partner]} {call}")
        if strain != _NOTRUMP and (bid or call):
            words[strain] += [f"suit {turn} {role} {jump}", f"level {who} {role} {level}"]
        if call and not who:  # no trumps promise stoppers, and a double the other suits
            for other in set(range(4)) - {strain}:
                words[other].append(f"beside {role[0]} {namers[other]} {min(level, 4)} {bool(theirs):d}")
        if call >= _FIRST_BID:
            if strain < 3:  # it may be a transfer
                words[strain + 1].append(
                    f"above {who} {nth} {level} {(latest[partner] - _FIRST_BID) % 5 == _NOTRUMP:d}"
                )
            bid, bidder = call, who
            named[who].add(strain)
        actions[who] += call > _PASS
        latest[who] = call
    if bid:
        words[(bid - _FIRST_BID) % 5].append(f"stands {bidder % 2} {(bid - _FIRST_BID) // 5}")
    return words
