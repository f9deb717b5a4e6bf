"""A player's hands on a session."""

from pathlib import Path

from overtrick.game import Session

# South has thirteen top tricks, four spade honours and four aces. In WEAK, West has that hand.
STRONG = "S:AKQJ.AKQ.AKQ.AKQ T98.JT9.JT9.JT98 765.8765.876.765 432.432.5432.432"
WEAK = "W" + STRONG[1:]
# North has the thirteen tricks.
PARTNERS = "N" + STRONG[1:]


class Player:
    def __init__(self, folder=None, seed=None, **settings):
        """Most tests reach a score by a claim at trick one, so they play under the rule that allows it."""
        lenient = {} if folder and any(Path(folder).glob("*.*")) else {"claims": "double_dummy"}
        self.session = Session(folder, settings={**lenient, **settings}, seed=seed, threads=1)

    @property
    def table(self):
        return self.session.snapshot()

    @property
    def notices(self):
        return " ".join(notice["text"] for notice in self.table["notices"])

    @property
    def statistics(self):
        return {row["label"]: row["value"] for row in self.ask("statistics")["rows"]}

    @property
    def names(self):
        return [save["name"] for save in self.ask("saves")["saves"]]

    def ask(self, kind, **more):
        return self.session.ask({"type": kind, **more})

    def send(self, kind, **more):
        return self.session.act({"type": kind, "revision": self.table["revision"], **more})

    def wait(self):
        while self.session.advance():
            pass
        return self.table

    def do(self, kind, **more):
        """The action, and then the computer's moves."""
        self.send(kind, **more)
        return self.wait()

    def set(self, **changes):
        return self.do("settings", changes=changes)

    def bid(self, deal, call, dealer="S"):
        self.do("deals", text=deal, dealer=dealer)
        return self.do("call", call=call)

    def score(self, call, tricks=13, deal=STRONG):
        """Bid the contract at once, and claim."""
        self.bid(deal, call, dealer=None)
        return self.do("claim", tricks=tricks)

    def play_low(self, cards=1):
        for _ in range(cards):
            self.do("card", card=min(self.table["legal"]))
        return self.table


def position(table):
    """A snapshot without what only says when it was taken."""
    return {name: part for name, part in table.items() if name not in ("revision", "notices")}
