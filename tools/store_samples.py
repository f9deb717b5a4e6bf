"""Stores what a user might with the Overtrick that is installed, as samples that every later release must open.

Run it with each release's own Python: python tools/store_samples.py tests/python/stored/COMMIT
"""

from __future__ import annotations

import json
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import overtrick as ot

SAMPLES = Path(__file__).parents[1] / "samples"
DEAL = "N:AJ975.4.987.AQ54 K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98"
ENDING = "N:AQ... K2... 43... 65..."
BATCH = {"count": 6, "seed": 1, "south": "15-17 hcp, balanced"}
_WORKED_OUT_AFRESH = {"card", "summary", "ranges"}  # of a system or a choice, so they may change with the release


class _Stop(Exception):
    pass


def makers() -> dict[str, Callable[[], object]]:
    auction = ot.Auction("1H 1S 2H P P P", "W")
    play = ot.Play(DEAL, "2H", "W", "D7 D2 DJ DQ")
    leader, table = ot.View.of(DEAL, "N", auction), ot.solve(DEAL)
    results = [ot.Board(ENDING, number=1, contract="1S", declarer="N", tricks=tricks) for tricks in (0, 1, 2)]
    return {
        "Analysis": lambda: ot.analyze([*ot.read(SAMPLES / "match.pbn")[:2], *results]),
        "Auction": lambda: auction,
        "Board": lambda: ot.read(SAMPLES / "match.pbn")[0],
        "Board-with-a-traveller": lambda: ot.read(SAMPLES / "club.pbn")[0],
        "Chicago": ot.Chicago,
        "Choice": lambda: ot.system().choose(leader.hand),
        "Comparison": lambda: ot.compare(["1NT:W", "3NT:W"], [DEAL, DEAL]),
        "Constraint": lambda: (ot.hcp(15, 17) & ot.balanced) | ~ot.shape("4333"),
        "Contract": lambda: ot.Contract("4SX"),
        "Deals": lambda: ot.generate(2, seed=1),
        "Decision": lambda: ot.Robot(level="quick").decide(leader),
        "Field": lambda: ot.score_field(results),
        "Frequency": lambda: ot.frequency("west spades", [DEAL]),
        "Hand": lambda: leader.hand,
        "Lead": lambda: ot.rank_leads(leader, samples=4, seed=1)[1],
        "Par": lambda: ot.par(table),
        "Plan": lambda: ot.plan(ot.View.of(DEAL, "W", auction, played=play.cards), seed=1, samples=8),
        "Play": lambda: play,
        "Position": lambda: ot.Position(ENDING, "S", "N").after("SA"),
        "Robot": lambda: ot.Robot("acol", seed=1),
        "Rubber": ot.Rubber,
        "SuitPlay": lambda: ot.suit_play("AQ2", "543"),
        "System": lambda: ot.system("sayc", michaels=False),
        "TrickTable": lambda: table,
        "Valuation": lambda: ot.evaluate(leader.hand),
        "Variation": lambda: ot.Variation(play),
        "View": lambda: leader,
    }


def facts(value: object) -> dict[str, object]:
    """Its public attributes that are plain numbers or text."""
    afresh = _WORKED_OUT_AFRESH if type(value).__name__ in ("System", "Choice") else ()
    found = {name: getattr(value, name, None) for name in dir(value) if name[0] != "_" and name not in afresh}
    return {name: fact for name, fact in found.items() if isinstance(fact, (str, int, float))}


def _stop_midway(status: ot.BatchStatus) -> None:
    if status.done >= 4:
        raise _Stop


def main(folder: Path) -> None:
    (folder / "pickles").mkdir(parents=True)
    known = {}
    for name, make in makers().items():
        if hasattr(ot, name.split("-")[0]):
            with suppress(pickle.PicklingError):  # what a release could not pickle, nobody has stored
                (folder / "pickles" / f"{name}.pickle").write_bytes(pickle.dumps(value := make()))
                known[name] = facts(value)
    (folder / "pickled.json").write_text(json.dumps(known, indent=1) + "\n")
    for suffix in ("pbn", "csv", "jsonl"):
        ot.write(ot.read(SAMPLES / "match.pbn")[:2] + ot.read(SAMPLES / "club.pbn")[:1], folder / f"boards.{suffix}")
    for suffix in ("parquet", "csv"):
        with suppress(_Stop):
            ot.solve_batch(output=folder / f"batch-{suffix}", format=suffix, threads=1, progress=_stop_midway, **BATCH)
    if hasattr(ot.System, "card"):
        ours = ot.system("goren", notrump="15-17", gerber=False, dont=True, signals="upside-down")
        (folder / "card.toml").write_text(ours.card)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
