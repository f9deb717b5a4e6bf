"""Servers for the tests, each on a free loopback port with a data folder of its own."""

import os
import re
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from functools import partial

from overtrick.game import Session
from overtrick.web import serving

QUICK = {"level": "quick", "speed": "instant"}
PATIENCE = 60  # seconds; only a test that has already failed waits so long
# South has thirteen tricks on top, and the others have three points between them, so the opponents never bid.
LAYDOWN = "N:5432.5432.543.32 JT9.876.JT9.T987 AKQ.AKQ.AKQ.AKQJ 876.JT9.8762.654"


def parts(address):
    """The origin of an address that a server has printed, and its token."""
    return re.match(r"(.*)/\?token=([\w-]+)", address).groups()


def deal(session, text, dealer="S"):
    session.act({"type": "deals", "text": text, "dealer": dealer, "revision": session.snapshot()["revision"]})


@contextmanager
def served(folder, seed=1, **settings):
    """A session and its address, served by a thread of this process."""
    session = Session(folder, settings=QUICK | settings, seed=seed, threads=1)
    with closing(session), running(partial(serving.application, session)) as address:
        yield session, address


@contextmanager
def running(build, port=0, open_browser=False):
    """The address at which a thread of this process serves the application that `build` makes."""
    with serving._listen(port) as listener:
        server = serving._Server(build, open_browser)
        address = server.address(listener, server._guards.token)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield address
        finally:
            server._stopping.set()
            server.should_exit = True
            thread.join()


@contextmanager
def command(folder, *flags, port=0):
    """The process of `overtrick play`, and the address that it prints."""
    arguments = [sys.executable, "-m", "overtrick", "play", "--no-browser", "--port", str(port), *flags]
    environment = os.environ | {"OVERTRICK_DATA": str(folder)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL}
    with subprocess.Popen(arguments, env=environment, text=True, **pipes) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())
            yield process, address and address[0]
        finally:
            process.kill()
