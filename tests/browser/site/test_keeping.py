"""Nothing is lost to a second tab, an import, a new release, or a browser that will not do its part."""

import json
import re
import shutil
from contextlib import closing

from playwright.sync_api import expect

from overtrick.game import Session
from web.hosting import SITE
from web.support import LAYDOWN, deal
from web.visiting import PHONE, Phone


def saves_in(folder):
    with closing(Session(folder)) as session:
        return {save["name"] for save in session.ask({"type": "saves"})["saves"] if not save["kept"]}


def export(phone, folder):
    with phone.page.expect_download() as download:
        phone.tap("Export")
    download.value.save_as(folder / download.value.suggested_filename)
    return folder


def test_two_tabs_show_one_game_and_both_are_saved(phone, tmp_path):
    phone.sit(LAYDOWN)
    other = Phone(phone.context, phone.host)
    other.go("play.html")
    other.bid("7NT")
    expect(phone["#game"]).to_have_attribute("data-phase", "play")
    # Both at once, so that some of the writes collide.
    save = """(tab) => {
      const line = import(new URL("../line.js", document.querySelector("script[src$='check.js']").src));
      const save = async (number) => (await line).exchange("api/act", { type: "save", name: `${tab} ${number}` });
      window.saved = Promise.all([...Array(8).keys()].map(save));
    }"""
    for name, tab in (("a", phone), ("b", other)):
        tab.page.evaluate(save, name)
    for tab in (phone, other):
        assert {reply["status"] for reply in tab.page.evaluate("window.saved")} == {200}
    phone.go("")
    assert saves_in(export(phone, tmp_path)) == {f"{tab} {number}" for tab in "ab" for number in range(8)}


def test_the_installed_games_file_is_imported_and_the_earlier_one_kept(phone, tmp_path):
    with closing(Session(tmp_path / "installed", settings={"theme": "dark"})) as session:
        deal(session, LAYDOWN)
        session.act({"type": "save", "name": "at home"})
    phone.go("")
    phone.act("save", name="on the phone")
    phone.page.get_by_role("button", name="Export").wait_for()
    phone["[type=file]"].set_input_files({"name": "x.pbn", "mimeType": "text/plain", "buffer": b"[Deal"})
    expect(phone["#outcome"]).to_contain_text("Nothing was imported: x.pbn is damaged, or is not")
    phone["[type=file]"].set_input_files(tmp_path / "installed" / "overtrick.sqlite")
    expect(phone["#outcome"]).to_contain_text("kept as an earlier copy")
    state = phone.send("api/state")["state"]
    assert (state["settings"]["theme"], state["hands"]["S"]["cards"][:3]) == ("dark", ["SA", "SK", "SQ"])
    phone.tap("Restore")
    expect(phone["#outcome"]).to_contain_text("is back")
    assert saves_in(export(phone, tmp_path / "back")) == {"on the phone"}


def test_a_new_release_replaces_the_cached_one(phone, tmp_path):
    phone.go("").get_by_text("now works offline").wait_for()
    phone.act("save", name="before")
    old = re.search(r'"name": "(\w+)"', (SITE / "service-worker.js").read_text())[1]
    phone.host.folder = newer = shutil.copytree(SITE, tmp_path / "newer")
    (newer / old).rename(newer / "newer")
    for path in filter(lambda path: path.is_file(), newer.iterdir()):
        path.write_text(path.read_text().replace(old, "newer"))
    phone.host.asked.clear()
    phone.page.evaluate("""async () => {
      const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    }""")
    assert [path for path in phone.host.asked if "/engine/" in path] == []
    phone.host.refuses = lambda _: True
    phone.go("play.html")
    assert phone["script[type=module]"].get_attribute("src") == "newer/main.js"
    assert phone.send("api/ask", {"type": "saves"})["saves"][0]["name"] == "before"


def test_a_failed_download_is_taken_up_again_and_full_storage_loses_nothing(phone, tmp_path):
    phone.host.refuses = lambda path: "libraries" in path
    phone.go("play.html").get_by_text("The download failed").wait_for()
    phone.host.refuses = lambda _: False
    phone.tap("Try again")
    phone.act("save", name="first")
    phone.page.evaluate("navigator.serviceWorker.ready")
    assert sum(".wasm" in path for path in phone.host.asked) == 1

    # A stand-in for a full disk.
    worker = phone.page.workers[0]
    worker.evaluate("""() => {
      globalThis.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    phone.act("save", name="second")
    expect(phone["#site-storage"]).to_contain_text("storage is full")
    assert saves_in(export(phone, tmp_path / "full")) == {"first", "second"}
    worker.evaluate("() => { IDBObjectStore.prototype.put = put; }")
    phone.send("api/state")
    expect(phone["#site-storage"]).to_contain_text("everything is saved")
    phone.go("")
    assert saves_in(export(phone, tmp_path / "mended")) == {"first", "second"}


def test_a_browser_that_forbids_storage_still_plays(browser, host, tmp_path):
    (tmp_path / "profile/Default").mkdir(parents=True)
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "profile/Default/Preferences").write_text(json.dumps(blocked))
    options = {"executable_path": shutil.which("chromium"), "args": ["--disable-gpu"], **PHONE}
    with browser.browser_type.launch_persistent_context(tmp_path / "profile", **options) as context:
        phone = Phone(context, host)
        phone.go("play.html")
        assert len(phone.hand("S")) == 13
        expect(phone["#site-storage"]).to_contain_text("does not let this site store anything")
        phone.act("save", name="unkept")
        assert saves_in(export(phone, tmp_path / "exported")) == {"unkept"}
    assert phone.trouble == []


def test_an_old_browser_is_told_so_and_downloads_nothing(phone):
    phone.context.add_init_script("delete WebAssembly.Exception")
    phone.page.goto(phone.host.address + "play.html", wait_until="commit")
    expect(phone["body"]).to_contain_text("This browser is too old")
    assert [path for path in phone.host.asked if "/engine/" in path] == []
