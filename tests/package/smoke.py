"""Uses an installed Overtrick as a new user would. Run it with that environment's Python, which has no extras.

It needs only the standard library, and runs on every platform.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer
from urllib.request import ProxyHandler, build_opener

CHECKOUT = Path(__file__).resolve().parents[2]
PAGE = CHECKOUT / "python/overtrick/page"
DEAL = "N:AJ975.4.987.AQ54 K642.J53.KT52.73 T8.A976.J43.JT62 Q3.KQT82.AQ6.K98"
COMMAND = shutil.which("overtrick", path=sysconfig.get_path("scripts"))
PATIENCE = 600  # seconds


def run(*arguments, status=0):
    done = subprocess.run([COMMAND, *arguments], capture_output=True, encoding="utf-8", timeout=PATIENCE)
    assert done.returncode == status, done
    return done.stderr if status else done.stdout


def check_installed():
    import overtrick

    assert Path(sys.prefix).resolve() in Path(overtrick.__file__).resolve().parents, overtrick.__file__
    assert COMMAND, "there is no overtrick command"
    assert re.match(r"overtrick \d", run("--version"))


def check_solve():
    record = json.loads(run("solve", DEAL, "--vulnerable", "NS", "--json"))
    assert (record["table"]["W"]["H"], record["par"]["score"]) == (9, -140), record


def check_drop_in():
    import overtrick

    folder = str(Path(overtrick.dds_library()).parent)
    program = f"import dds3; print(dds3.calc_all_tables_pbn([{DEAL!r}], mode=2)['par_results'][0]['par_score'][0])"
    if sys.platform == "linux":
        program += "; import ctypes; ctypes.CDLL('libdds.so').dds_c_solve_board"
    swapped = {**os.environ, "LD_LIBRARY_PATH": folder, "PYTHONPATH": folder}
    # With -S, Python sees no installed package.
    printed = subprocess.check_output([sys.executable, "-S", "-c", program], env=swapped, text=True, timeout=PATIENCE)
    assert printed == "NS -140\n", printed


def check_report():
    run("report", CHECKOUT / "samples/club.pbn", "--output", "records.html")
    assert "<style>" in Path("records.html").read_text(encoding="utf-8")


def check_batch():
    job = "batch", "--count", "3", "--seed", "1", "--output", "job"
    assert 'pip install "overtrick[parquet]"' in run(*job, status=2)
    assert [json.loads(run(*job, "--format", "csv", "--json"))["solved"] for _ in range(2)] == [3, 0]


def check_demo():
    played = run("play", "--demo", "--count", "1", "--seed", "1")
    assert re.search(r"(?i) by (North|East|South|West), (made|down|\w+ down)|passed out", played), played


def check_page():
    with subprocess.Popen([COMMAND, "play", "--port", "0", "--no-browser"], stdout=subprocess.PIPE) as server:
        watchdog = Timer(PATIENCE, server.kill)
        watchdog.start()
        try:
            address = re.search(r"(http://127\.0\.0\.1:\d+)/\?token=([\w-]+)", server.stdout.readline().decode())
            assert address, "the server gave no address"
            opener = build_opener(ProxyHandler({}))
            opener.addheaders.append(("X-Overtrick-Token", address[2]))
            files = [path for path in PAGE.rglob("*") if path.is_file() and path.suffix not in (".py", ".pyc")]
            assert PAGE / "play.html" in files
            for path in files:
                name = path.relative_to(PAGE).as_posix()
                with opener.open(f"{address[1]}/{name}") as reply:
                    assert reply.read() == path.read_bytes(), name
            with opener.open(f"{address[1]}/api/state") as reply:
                assert json.load(reply)["state"]
        finally:
            watchdog.cancel()
            server.terminate()


def main():
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # The game's settings and saves must not reach the user's own.
        homes = "HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"
        os.environ.update(dict.fromkeys(homes, folder), PYTHONIOENCODING="utf-8")
        os.chdir(folder)
        for check in (check_installed, check_solve, check_drop_in, check_report, check_batch, check_demo, check_page):
            check()
            print("ok", check.__name__.removeprefix("check_"), flush=True)
        os.chdir(CHECKOUT)


if __name__ == "__main__":
    main()
