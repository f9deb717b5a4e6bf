"""A phone at the static site. A test fails if a page throws, or asks anything of another host."""

import pytest

from web.hosting import SITE, hosted
from web.visiting import PHONE, Phone


@pytest.fixture(scope="module", autouse=True)
def built():
    if not SITE.exists():
        pytest.skip("scripts/build-site has not been run")


@pytest.fixture
def host():
    with hosted() as host:
        yield host


@pytest.fixture
def phone(browser, host):
    with browser.new_context(**PHONE) as context:
        yield (phone := Phone(context, host))
    assert phone.trouble == []


@pytest.fixture
def offline(phone):
    """After one visit to the front page."""
    phone.go("").get_by_text("now works offline").wait_for()
    phone.context.set_offline(True)
    phone.host.refuses = lambda _: True  # the browser's own switch does not reach a service worker
    return phone
