"""Deals pasted from newspapers, forums and programs."""

import random
import warnings

import pytest

import overtrick as ot

DEALS = [*ot.generate(25, seed=8), *ot.generate(8, seed=8, west="0 hearts", north="0 clubs", east="9+ hearts")]
DEAL = ot.Deal("N:AJ975.4.987.AQ54 K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98")


def suits(deal, seat, signs="♠♥♦♣", gap=" ", void="-", after=" "):
    holdings = (gap.join(deal[seat].holding(suit)).replace("T", "10") or void for suit in "SHDC")
    return [f"{sign}{after * bool(sign)}{ranks}" for sign, ranks in zip(signs, holdings, strict=True)]


def compass(deal, labels=False, **style):
    north, east, south, west = ([seat.full_name] * labels + suits(deal, seat, **style) for seat in ot.Seat)
    middle = (f"{left:40}{right}" for left, right in zip(west, east, strict=True))
    return "\n".join([*(" " * 20 + line for line in north), *middle, *(" " * 20 + line for line in south)])


def collapsed(text):
    return "\n".join(" ".join(line.split()) for line in text.splitlines())


def listed(deal, order, form, **style):
    return "\n".join(form.format(*suits(deal, seat, **style), seat=ot.Seat(seat)) for seat in order)


LAYOUTS = {
    "newspaper": lambda deal: compass(deal, labels=True, void="—"),
    "capitals": lambda deal: compass(deal, labels=True, void="void").upper(),
    "hollow suits": lambda deal: compass(deal, signs="♤♡♢♧", gap="", after="", void=""),
    "hyphens": lambda deal: compass(deal, gap="-"),
    "letters and hyphens": lambda deal: compass(deal, signs="SHDC", gap="", after="-", void="void"),
    "symbols apart": lambda deal: listed(deal, "NWES", "{seat.full_name}\n{}\n{}\n{}\n{}", after="\n"),
    "bold": lambda deal: listed(deal, "NWES", "**{seat.full_name}:** {}, {} {}; {} (fair)", gap="-"),
    "emoji": lambda deal: compass(deal, signs=[sign + "\ufe0f" for sign in "♠♥♦♣"], gap="\xa0"),
    "letters": lambda deal: compass(deal, signs="SHDC"),
    "letters and colons": lambda deal: compass(deal, signs=["S:", "H:", "D:", "C:"], gap="", void=""),
    "no signs": lambda deal: compass(deal, signs=[""] * 4, gap="", void="---"),
    "no signs, spaced": lambda deal: compass(deal, labels=True, signs=[""] * 4, void="Void"),
    "spaces lost": lambda deal: collapsed(compass(deal, labels=True)),
    "spaces lost, no labels": lambda deal: collapsed(compass(deal, signs="SHDC", gap="")),
    "double-spaced": lambda deal: compass(deal, labels=True).replace("\n", "\r\n\r\n"),
    "tabs": lambda deal: compass(deal).replace(" " * 10, "\t"),
    "quoted": lambda deal: "> " + compass(deal, labels=True).replace("\n", "\n> "),
    "fenced": lambda deal: f"```\n{compass(deal)}\n```",
    "one under another": lambda deal: listed(deal, "NWES", "{seat.full_name}\n{}\n{}\n{}\n{}\n"),
    "labels at the left": lambda deal: listed(deal, "SWNE", "{seat.full_name:7}{}\n       {}\n       {}\n       {}"),
    "a line each": lambda deal: listed(deal, "NSEW", "{seat.full_name}: {} {} {} {}", gap="", after=""),
    "a line each, spaced": lambda deal: listed(deal, "WNES", "{seat}: {}  {}  {}  {}", void="void"),
    "a line each, letters": lambda deal: listed(deal, "NESW", "{seat}: {} {} {} {}", signs="SHDC", gap=""),
    "a line each, bare": lambda deal: listed(deal, "SNEW", "{seat.full_name} {} {} {} {}", signs=[""] * 4, gap=""),
    "a line each, dots": lambda deal: "\n".join(f"{seat}: {deal[seat]}" for seat in "ESWN"),
    "three hands": lambda deal: listed(deal, "SWN", "{seat.full_name}: {} {} {} {}"),
    "all on a line": lambda deal: listed(deal, "NSWE", "{seat.full_name}: {} {} {} {}", gap="").replace("\n", "  "),
    "lines round a compass": lambda deal: "{:20}{}\n{:40}{}\n{:20}{}".format(
        "", deal["N"].symbol, deal["W"].symbol, deal["E"].symbol, "", deal["S"].symbol
    ),
    "our own": ot.Deal.diagram,
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_each_layout_alone_and_in_a_file_of_many(layout):
    for deal in DEALS[::4]:
        assert ot.Deal(layout(deal)) == ot.read(layout(deal), strict=True)[0].deal == deal
    text = "\n\n".join(f"Board {number}\n{layout(deal)}" for number, deal in enumerate(DEALS, 3))
    assert [(board.number, board.deal) for board in ot.read(text)] == list(enumerate(DEALS, 3))


@pytest.mark.parametrize(
    ("words", "dealer", "vulnerable"),
    [
        ("Dealer West, N-S vulnerable", "W", "NS"),
        ("South dealer\nNorth-South vulnerable", "S", "NS"),
        ("South dealer North-South vulnerable", "S", "NS"),
        ("Dealer: East  Vul: Both", "E", "All"),
        ("Vulnerable: Neither\nDealer: North", "N", "None"),
        ("Dlr: S  Vul: E/W", "S", "EW"),
        ("East deals; love all.", "E", "None"),
        ("Dealer South. Game all.", "S", "All"),
        ("Dealer W. N/S Game", "W", "NS"),
        ("East and West were vulnerable. North dealt.", "N", "EW"),
        ("Neither side vulnerable", None, "None"),
        ("Board 12. W/NS", "W", "NS"),
        ("E/-", "E", "None"),
        ("Can South make four spades?", None, None),
    ],
)
def test_the_dealer_and_vulnerability_above_or_below(words, dealer, vulnerable):
    for text in (f"{words}\n{compass(DEAL)}", f"{compass(DEAL)}\n\n{words}"):
        [board] = ot.read(text)
        assert (board.deal, board.dealer, board.vulnerable) == (DEAL, dealer, vulnerable)


@pytest.mark.parametrize("form", ["{words}\n{diagram}", "{diagram}\n{words}", "{diagram}\n\n{words}"])
def test_each_of_several_diagrams_gets_its_own_dealer(form):
    text = "\n\n".join(form.format(words=f"Dealer {seat}", diagram=compass(DEALS[seat])) for seat in ot.Seat)
    assert [board.dealer for board in ot.read(text)] == list(ot.Seat)


COLUMN = f"""A slip at trick one
Both vulnerable. West deals.
{compass(DEAL, labels=True)}
The bidding:
South    West     North    East
         1 ♥      1 ♠      2 ♥*
All Pass
Opening lead: ♦7
South, who was not vulnerable last week, won the jack."""


@pytest.mark.parametrize("text", [COLUMN, collapsed(COLUMN), COLUMN.replace("         1 ♥", "—        1 ♥")])
def test_a_newspaper_column(text):
    [board] = ot.read(text)
    assert (board.deal, board.auction, board.vulnerable) == (DEAL, ot.Auction("1H 1S 2H AP", "W"), "All")
    assert board.play == ("D7",) and [text[:6] for _, text in board.comments] == ["A slip", "The bi", "South,"]


def test_what_the_commands_print(cli):
    lines = "".join(f"{deal}\n" for deal in DEALS[:3])
    boards = ot.read(cli("solve", "-", stdin=lines).out)
    marks = [(1, "N", "None"), (2, "E", "NS"), (3, "S", "EW")]
    assert [(board.number, board.dealer, board.vulnerable) for board in boards] == marks
    assert [board.deal for board in boards] == DEALS[:3] and not any(board.comments for board in boards)
    bid = ot.read(cli("bid", str(DEAL), "--dealer", "E").out)[0]
    assert bid.auction == ot.system().bid(DEAL, "E")
    board = ot.Board(DEAL, number=4, vulnerable="All", dealer="W", auction="1H 1S 2H AP", tricks=9)
    assert ot.read(str(board)) == [board]
    ending = "N:AQ.2.. K2..3. 43...4 65.A.."
    assert ot.read(cli("solve", ending).out)[0].deal == ot.Deal(ending)


@pytest.mark.parametrize("action", ["printall", "printcompact"])
@pytest.mark.parametrize("condition", ["1", "hearts(east) == 9 and hearts(south) == 0"])
def test_what_dealer_prints(cli, action, condition):
    def printed(action):
        return ot.read(cli("dealer", "-s1", "-p30", stdin=f"condition {condition} action {action}").out)

    assert [board.deal for board in printed(action)] == [board.deal for board in printed("printoneline")]


def test_a_lessons_two_hands():
    [board] = ot.read(listed(DEAL, "NS", "{seat.full_name}\n{}\n{}\n{}\n{}\n") + "Plan the play in 4♠ on the ♥K.")
    assert (board.deal, dict(board.hands)) == (None, {"N": DEAL["N"], "S": DEAL["S"]})


def test_labels_turn_a_diagram():
    text = compass(DEAL, labels=True).replace("North", "Top").replace("South", "North").replace("Top", "South")
    assert ot.Deal(text)["S"] == DEAL["N"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (listed(DEAL, "NWES", "{}\n{}\n{}\n{}\n"), "line 1: the diagram has 4 hands, and does not show whose"),
        ("South\n" + compass(DEAL), "does not show whose"),
        (compass(DEAL).replace("A J 9", "A 9"), "line 1: North holds 12 cards; ♠J is missing"),
        (compass(DEAL).replace("♦ 9 8 7", ""), "does not show whose"),
        (f"Dealer N\n{compass(DEAL)}\nDealer E", "line 14: the dealer is given twice"),
        (compass(DEAL, gap="/"), "line 1: "),
        (listed(DEAL, "NWES", "{} {} {} {}"), "does not show whose"),
        ("Vul: red\n" + compass(DEAL), "line 1: 'red' is not a vulnerability"),
        (compass(DEAL) + f"\n{DEAL}", "line 13: .* is not read"),
    ],
)
def test_a_doubtful_diagram_is_named(text, message):
    with pytest.raises(ot.BridgeError, match=message):
        ot.read(text, strict=True)


def test_a_forums_tag_and_the_acbls_link():
    hands = "n=sAJ975h4d987cAQ54&e=sK642hJ53dKT52c73&s=sT8hA976dJ43cJT62"
    [board] = ot.read(f"My hand:\n[hv=pc=n&{hands}&d=w&v=b&b=4&a=1h1s2hppp]399|300[/hv]")
    assert (board.deal, board.contract, board.vulnerable) == (DEAL, "2H", "All")
    hands = "n=cAKQJ1098765432d-----s-----h-----&e=c-----dAKQJ1098765432s-----h-----&s=sAKQJ1098765432"
    [board] = ot.read(f"https://www.bridgebase.com/tools/handviewer.html?{hands}&v=-&p={{<p><b>Event:</b> A%20B</p>}}")
    assert (board.deal["W"].length("H"), board.comments) == (13, ((0, "Event: A B"),))


def test_damage_never_gives_another_deal_in_silence():
    rng = random.Random(5)
    for _ in range(600):
        deal = rng.choice(DEALS)
        text = rng.choice(list(LAYOUTS.values()))(deal)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text))
            text = (
                text[:at] + rng.choice(["", "\n", " ", "♠", "A", "10", "-", "(", "?"]) + text[at + rng.randrange(6) :]
            )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                boards = ot.read(text + "\n", strict=True)
            except ot.BridgeError:
                continue
        assert [board.deal for board in boards] == [deal], text
