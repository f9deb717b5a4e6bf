"""A whole deal in Firefox. Playwright drives only its own build, so this uses Mozilla's driver."""

import gc
import shutil
import warnings

import pytest

from web.audits import AUDIT, SCROLLING
from web.support import LAYDOWN, PATIENCE, deal, served

with warnings.catch_warnings():
    warnings.simplefilter("ignore", DeprecationWarning)  # its support for Android imports telnetlib
    from marionette_driver import By, Wait
    from marionette_driver.marionette import Marionette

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
