"""A visitor to the static site, in Chromium at a phone's size."""

from web.audits import SCROLLING, clipped, faint
from web.hosting import EXCHANGE
from web.support import PATIENCE, QUICK

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}


class Phone:
    def __init__(self, context, host):
        self.context, self.host, self.trouble = context, host, []
        own = (host.address, "blob:")
        context.set_default_timeout(PATIENCE * 1000)
        context.on("weberror", lambda thrown: self.trouble.append(str(thrown.error)))
        context.on("request", lambda request: request.url.startswith(own) or self.trouble.append(request.url))
        self.page = context.new_page()

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def go(self, address):
        self.page.goto(address if "://" in address else self.host.address + address)
        return self.page

    def send(self, path, body=None):
        return self.page.evaluate(EXCHANGE, [path, body])

    def act(self, kind, **details):
        return self.send("api/act", {"type": kind, "revision": self.send("api/state")["state"]["revision"], **details})

    def sit(self, deal, **settings):
        """At the game, with South to call."""
        self.go("play.html")
        self.act("settings", changes=QUICK | settings)
        self["#game[data-auto=false]"].wait_for()
        self.act("deals", text=deal, dealer="S")

    def tap(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).last.tap()

    def bid(self, call):
        """By touch, the first tap reads a call and the second makes it."""
        self.tap(f"Level {call[0]}")
        for _ in range(2):
            self[f'[data-call="{call}"]:enabled'].tap()
        self["#game[data-phase=play][data-waiting=card]"].wait_for()

    def play(self, cards):
        for _ in range(cards):
            name = self[".legal"].last.get_attribute("data-card")
            self[f'.legal[data-card="{name}"]'].click(position={"x": 8, "y": 12})
            self[f'.legal[data-card="{name}"]'].wait_for(state="detached")

    def faults(self, scrolling=SCROLLING):
        return faint(self.page) + clipped(self.page, scrolling)

    def hand(self, seat):
        self[f'[data-seat="{seat}"] [data-card]'].first.wait_for()
        cards = self[f'[data-seat="{seat}"] [data-card]']
        return set(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))
