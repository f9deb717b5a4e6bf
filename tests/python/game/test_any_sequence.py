import json
import random
import re

import pytest

import overtrick as ot
from game.tables import position
from overtrick.game.players import Players

OFTEN = ["call", "card", "card", "claim", "claim", "next", "next", "collect"]
SELDOM = ["undo", "rebid", "replay", "skip", "abandon"]


@pytest.mark.parametrize(("scoring", "seat"), [("rubber", "N"), ("chicago", "E")])
def test_whatever_is_done_the_totals_add_up_and_the_game_reopens(sit, tmp_path, monkeypatch, scoring, seat):
    chance = random.Random(1)

    def call(legal):
        return chance.choice(["P"] * 8 + list(legal[:5]))

    def move(_, record):
        legal = record.play.legal_cards() if record.play else ()
        return ("card", chance.choice(legal)) if legal else ("call", call(record.auction.legal_calls()))

    monkeypatch.setattr(Players, "move", move)
    player = sit(tmp_path, seed=1, scoring=scoring, seat=seat, honours=True, auto_collect=False)
    left_behind = []
    for step in range(150):
        table = player.wait()
        kind = chance.choice([kind for kind in OFTEN * 4 + SELDOM if kind in table["actions"]])
        if kind == "next" and table["result"]["text"] != "Thrown in":
            left_behind.append(table["result"]["points"])
        card = chance.choice(table["legal"] or [None])
        table = player.do(kind, call=call(table["legal"]), card=card, tricks=0)

        counted = left_behind + ([table["result"]["points"]] if table["result"] and table["contract"] else [])
        rows = {label: value.replace(",", "") for label, value in player.statistics.items()}
        ours, theirs = (int(rows[f"{whose} points at rubber and Chicago"]) for whose in ("Your", "Their"))
        assert (int(rows["Deals played"]), ours - theirs) == (len(counted), sum(counted))

        record = player.session._director.state.record
        if not record.finished:
            hidden = [other for other in ot.Seat if table["hands"][other]["cards"] is None]
            unplayed = {
                card for other in hidden for card in (record.play.position if record.play else record.deal)[other]
            }
            assert hidden and unplayed.isdisjoint(re.findall("[SHDC][AKQJT2-9]", json.dumps(table)))
        if step % 25 == 0 and table["waiting"] != "collect":
            player.session.close()
            player = sit(tmp_path)
            assert position(player.table) == position(table)
    assert len(left_behind) > 4
