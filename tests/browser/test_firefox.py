"""A whole deal in Firefox. Playwright drives only its own build, so this uses Mozilla's driver."""

import gc
import shutil
import warnings
from urllib.parse import quote

import pytest

import overtrick as ot
from overtrick.game.rules.links import Link, link_text
from overtrick.game.rules.record import Waiting
from web.audits import AUDIT, SCROLLING
from web.exploring import DEAL
from web.hosting import EXCHANGE, GIVEN_UP, SITE, hosted, long_question, offline_board
from web.support import LAYDOWN, PATIENCE, QUICK, deal, served

with warnings.catch_warnings():
    warnings.simplefilter("ignore", DeprecationWarning)  # its support for Android imports telnetlib
    from marionette_driver import By, Wait
    from marionette_driver.marionette import Marionette

RESULT = 'return document.getElementById("result").textContent'

# The driver leaves open the sockets with which it waits for the browser.
pytestmark = pytest.mark.filterwarnings("ignore::ResourceWarning")


@pytest.fixture
def firefox(tmp_path):
    if not (binary := shutil.which("firefox-esr")):
        pytest.skip("firefox-esr is not installed")
    log = str(tmp_path / "firefox.log")
    driver = Marionette(bin=binary, headless=True, port=0, gecko_log=log, workspace=str(tmp_path))
    try:
        driver.start_session()
        driver.timeout.implicit = PATIENCE
        yield driver
    finally:
        driver.cleanup()
        gc.collect()


def test_a_whole_deal_in_firefox(firefox, tmp_path):
    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def faults():
        return firefox.execute_script(
            f"const audit = \n{AUDIT}\nreturn [...audit.faint(), ...audit.clipped(arguments[0])]",
            [SCROLLING],
            sandbox=None,
        )

    with served(tmp_path / "data", auto_singletons=False, auto_last_trick=False) as (session, address):
        deal(session, LAYDOWN)
        firefox.navigate(address)
        find('[data-call="7NT"]:enabled')
        assert faults() == []
        find('[data-call="7NT"]').click()
        for played in range(26):
            card = find(".legal")
            name = card.get_attribute("data-card")
            if played == 1:
                assert faults() == []
            card.click()
            if played < 25:
                find(f'#felt:not(:has(.legal[data-card="{name}"]))')
        find("#result .points")
        Wait(firefox, PATIENCE).until(lambda _: find("#result .points").text == "+1220")
        find('#result [data-key="review"]').click()
        find('[aria-label="Next trick"]').click()
        assert find(".caption").text.startswith("Trick 2. South leads")
        assert faults() == []
        firefox.navigate("about:blank")


def test_the_offline_board_solves_from_one_file(firefox, tmp_path):
    firefox.navigate(f"{offline_board(tmp_path)}#open={quote(DEAL)}")
    Wait(firefox, PATIENCE).until(lambda _: "+420" in firefox.execute_script("return document.body.textContent"))
    firefox.navigate("about:blank")


def test_a_whole_deal_on_the_static_site(firefox):
    if not SITE.exists():
        pytest.skip("scripts/build-site has not been run")

    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def run(function, argument):
        script = f"({function})(arguments[0]).then(arguments[1])"
        return firefox.execute_async_script(script, [argument], sandbox=None, script_timeout=PATIENCE * 1000)

    with hosted() as host:
        firefox.navigate(host.address)
        settings = QUICK | {"auto_singletons": False, "auto_last_trick": False}
        run(EXCHANGE, ["api/act", {"type": "settings", "changes": settings}])
        assert run(GIVEN_UP, long_question())
        firefox.navigate(f"{host.address}play.html#{link_text(Link((Waiting(ot.Deal(LAYDOWN), 3),)))}")
        find(".notice")
        find('[data-call="7NT"]:enabled').click()
        for played in range(26):
            if played == 4:  # the game is kept, and so is the site
                find(".legal")
                firefox.execute_async_script("navigator.serviceWorker.ready.then(() => arguments[0]())", sandbox=None)
                host.refuses = lambda _: True
                firefox.navigate("about:blank")
                firefox.navigate(f"{host.address}play.html")
            card = find(".legal")
            name = card.get_attribute("data-card")
            card.click()
            if played < 25:
                find(f'#felt:not(:has(.legal[data-card="{name}"]))')
        Wait(firefox, PATIENCE).until(lambda _: "Other table" in firefox.execute_script(RESULT))
        assert "Your score is +1,520" in firefox.execute_script(RESULT)
        firefox.navigate("about:blank")
