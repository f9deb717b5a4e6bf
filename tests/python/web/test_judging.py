import pytest

from coach.problem_cases import TIMID
from overtrick.web.judging.routes import judging_routes
from overtrick.web.routes import Request, respond
from web.exploring import as_text

COLUMNS = "PairId_NS;PairId_EW;Contract;Declarer;Lead;Result;Score_NS\n"
EVENING = as_text([TIMID.replace(traveller=COLUMNS + "1 2 1H N ST 10 170\n3 4 4H N ST 10 420")])


@pytest.fixture
def ask():
    routes = judging_routes(threads=1)

    def asked(route, cancelled=False, **content):
        return respond(routes[f"POST /api/judging/{route}"], Request({"text": EVENING, **content}, lambda: cancelled))

    return asked


def test_everybody_who_is_offered_can_be_judged(ask):
    players = [name for name, _ in ask("players")[1]["players"]]
    assert {"Ann", "Bob", "South"} < set(players) and len(players) == 10
    assert [ask("board", player=name)[0] for name in players] == [200] * 10


def test_a_judgement_that_was_stopped_goes_on(ask):
    assert ask("board", cancelled=True, player="Ann")[0] == 503
    answer = ask("board", player="Ann")[1]
    assert (answer["count"], answer["board"]["title"]) == (1, "Board 3: 1♥ by North (+3)")
    assert [(each["kind"], each["at"], each["place"]) for each in answer["summary"]["verdicts"]["costliest"]] == [
        ("call", 2, 0)
    ]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ({"player": "Zed"}, "nobody called"),
        ({"player": "Ann", "index": 1}, "only 1 of"),
        ({"player": "Ann", "system": "card.toml"}, "card.toml"),
        ({"player": "Ann", "text": "no bridge here"}, "the text"),
        ({"player": 3}, "malformed"),
    ],
)
def test_bad_questions_are_refused(ask, content, words):
    status, answer = ask("board", **content)
    assert status == 422 and words in answer["error"]
