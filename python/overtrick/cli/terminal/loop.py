"""Taking turns with the computer."""

from __future__ import annotations

import io
import sys
from contextlib import suppress

from overtrick.game import actions
from overtrick.game.director import Director
from overtrick.model import BridgeError

from ..display import diagrams
from ..output import console
from . import commands, keyboard, typed
from .terminal import Terminal

_PROMPTS = {
    "call": "Call (1s, 2nt, p, x; ? for a hint)",
    "card": "Card (sa, k, h; ? for a hint)",
    "collect": "Enter picks up the trick",
    "next": "Enter for the next deal (or review, score, replay)",
}


def take_turns(director: Director) -> None:
    terminal = Terminal(director)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    terminal.messages.append(diagrams.text("Type help for the commands, rules for the game, and quit to leave."))
    while not terminal.leaving:
        terminal.let_computer_move()
        terminal.show()
        try:
            _obey(terminal, _read(terminal))
        except keyboard.IdleError:
            _demonstrate_until_a_key(terminal)
        except EOFError:
            console.print()
            terminal.leave()
        except KeyboardInterrupt:
            console.print()  # or the shell's prompt follows ours
            raise
        except BridgeError as error:
            _complain(terminal, str(error))
        except BrokenPipeError:
            raise
        except OSError as error:
            if error.filename is None:
                raise
            _complain(terminal, f"{error.filename}: {error.strerror}")


def _read(terminal: Terminal) -> str:
    table = terminal.table
    prompt = _PROMPTS[table.waiting or "next"] + "> "
    if table.sheet.finished:
        prompt = prompt.replace("the next deal", "a new game")
    if sys.stdin is None:
        raise EOFError
    if not (terminal.live and sys.stdin.isatty()):
        return keyboard.plain_line(prompt)
    if table.settings["sound"]:
        console.bell()
    return keyboard.edited_line(prompt, int(table.settings["idle_demo"]))


def _obey(terminal: Terminal, line: str) -> None:
    if action := typed.move(line, terminal.table):
        terminal.act(action)
    else:
        shown = commands.run(terminal, line)
        terminal.messages += shown


def _demonstrate_until_a_key(terminal: Terminal) -> None:
    terminal.act(actions.IdleDemo())
    with suppress(KeyboardInterrupt), keyboard.single_keys():
        while not keyboard.key_within(0):
            terminal.advance(pause=keyboard.key_within)
    terminal.take_over()
    terminal.redraw()


def _complain(terminal: Terminal, message: str) -> None:
    starts_with_word = message.split(" ", 1)[0].isalpha()
    sentence = message[0].upper() + message[1:] if starts_with_word else message
    terminal.messages.append(diagrams.text(f"{sentence}.", "yellow"))
