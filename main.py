"""The `manni` command: parses arguments and dispatches. Only the commands that open a window import pygame."""

import argparse
import gc
import io
import json
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from manni import Game
from manni.ai.levels import DEFAULT_LEVEL, LEVELS
from manni.engine.rules import DEFAULT_TARGET, HOUSE_RULES, TARGETS, VARIANTS, Rules
from manni.errors import Refusal, quoted
from manni.play.report import text_sheet
from manni.play.seated_game import SeatedGame
from manni.play.seats import Seating
from manni.record.json_text import to_json
from manni.text import Phrase
from manni.version import __version__
from saves.local.location import data_folder
from saves.local.profiles import Profile, Profiles
from saves.local.record_file import read_record, write_record
from saves.local.settings import LARGEST_SIDE, SMALLEST_WINDOW, SPEEDS
from saves.local.store import Store

__all__ = ["main"]

PACKAGED = getattr(sys, "frozen", False)
REFUSED, MISUSED, INTERRUPTED = 1, 2, 130


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        if self.add_help:  # a command, and not a group of options
            purpose = "the player whose games, settings and account to use (default: the one last chosen)"
            self.add_argument("--profile", type=_as_typed, default=argparse.SUPPRESS, metavar="NAME", help=purpose)

    def error(self, message: str) -> NoReturn:
        self.exit(MISUSED, f"{self.prog}: {_one_line(message)}\n")


def _parser() -> argparse.ArgumentParser:
    window = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    window.add_argument("--speed", choices=SPEEDS, help="of the animation, for this run")
    window.add_argument("--size", type=_size, metavar="WxH", help="of the window, such as 1280x800")
    table = _Parser(add_help=False)
    table.add_argument("--variant", default="classic", metavar="V", help=f"{', '.join(VARIANTS)} (default: classic)")
    table.add_argument("--seed", type=int, metavar="N", help="the deal number")
    for name in HOUSE_RULES:
        table.add_argument(f"--{name.replace('_', '-')}", action="store_true", help="a house rule of classic")
    game = _Parser(add_help=False, parents=[table, window])
    game.add_argument("--target", type=int, choices=TARGETS, default=DEFAULT_TARGET)
    game.add_argument("--level", choices=LEVELS, default=DEFAULT_LEVEL)
    game.add_argument("--seats", metavar="A,B,C", help="each is person or a level, seat 0 first; overrides --level")

    parser = _Parser(prog="manni", parents=[window], description="Manni, the three-handed Icelandic card game.")
    parser.add_argument("--version", action="version", version=f"manni {__version__}")
    parser.set_defaults(run=_open_window)
    commands = parser.add_subparsers(dest="command", title="commands (with none, the window opens at the menu)")
    commands.add_parser("new", parents=[game], help="open the window on a new game")
    commands.add_parser("demo", parents=[game], help="watch the computer play a game")

    command = commands.add_parser("replay", help="check a record and print its score sheet")
    command.add_argument("file", type=Path)
    command.add_argument("--json", action="store_true", help="print its summary instead")
    command.set_defaults(run=_replay)
    command = commands.add_parser("export", help="write the game in progress, else the last finished one, as a record")
    command.add_argument("file", type=Path, nargs="?", help="default: standard output")
    command.set_defaults(run=_export)
    command = commands.add_parser("import", help="make a record the game that Continue resumes")
    command.add_argument("file", type=Path)
    command.set_defaults(run=_import)

    command = commands.add_parser("arena", parents=[table], help="measure one level against two of another")
    command.add_argument("level", choices=LEVELS)
    command.add_argument("rival", choices=LEVELS)
    command.add_argument("--deals", type=_deals, default=200, metavar="N", help="each is played from all three seats")
    command.set_defaults(run=_arena)

    _add_cloud(commands.add_parser("cloud", help="use the account without a window"))
    if not PACKAGED:
        command = commands.add_parser("serve", help="run the cloud-save server")
        command.add_argument("--host", default="127.0.0.1")
        command.add_argument("--port", type=_port, default=8000)
        command.add_argument("--database", metavar="URL", help="default: SQLite, in the data folder")
        command.set_defaults(run=_serve)
    return parser


def _add_cloud(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_cloud, url=None, name=None, allow_http=False, keep=None)
    actions = parser.add_subparsers(dest="action", required=True)
    entries = {"signup": "make an account", "login": "sign in", "reset": "set a new password with the recovery code"}
    for name, purpose in entries.items():
        action = actions.add_parser(name, help=purpose)
        action.add_argument("url")
        action.add_argument("name", type=_as_typed)
        action.add_argument("--allow-http", action="store_true", help="allow plain HTTP beyond this computer")
    action = actions.add_parser("sync", help="send and fetch games")
    action.add_argument("--keep", choices=("this", "other"), help="whose game goes on, if two devices have moved on")
    actions.add_parser("password", help="change the password")
    actions.add_parser("logout", help="sign out")
    actions.add_parser("delete", help="delete the account and its data from the server")


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text):
        size = int(found[1]), int(found[2])
        if all(least <= side <= LARGEST_SIDE for least, side in zip(SMALLEST_WINDOW, size, strict=True)):
            return size
    least = "x".join(map(str, SMALLEST_WINDOW))
    raise argparse.ArgumentTypeError(Phrase("command.size", text=quoted(text), least=least, most=LARGEST_SIDE))


def _whole_number(text: str, least: int, most: int) -> int:
    if re.fullmatch(r"[0-9]{1,12}", text) and least <= int(text) <= most:
        return int(text)
    raise argparse.ArgumentTypeError(Phrase("command.number", text=quoted(text), least=least, most=most))


def _deals(text: str) -> int:
    return _whole_number(text, 2, 10**8)


def _port(text: str) -> int:
    return _whole_number(text, 0, 65535)


def _as_typed(argument: str) -> str:
    """In an ASCII locale, Python hands over an argument's UTF-8 bytes undecoded."""
    try:
        return argument.encode(errors="surrogateescape").decode()
    except UnicodeError:
        return argument


def _profile(arguments: argparse.Namespace, may_add: bool = False) -> Profile:
    """The one named, for this run only. A command that brings in a game or an account may add it."""
    profiles, name = Profiles(data_folder()), getattr(arguments, "profile", None)
    if name is None:
        return profiles.last_chosen()
    if profile := profiles.named(name):
        return profile
    if not may_add:
        known = ", ".join(str(profile.label) for profile in profiles.all())
        raise Refusal("profile.unknown", name=quoted(name), known=known)
    profile = profiles.add(name)
    print(Phrase("profile.added", name=profile.name), file=sys.stderr)
    return profile


def _seating(arguments: argparse.Namespace) -> Seating:
    watched, level = arguments.command == "demo", arguments.level
    if arguments.seats is None:
        return Seating.of([level] * 3) if watched else Seating.alone(level)
    seating = Seating.read(arguments.seats.split(","))
    if watched == bool(seating.people):
        raise Refusal("seats.refused.watched" if watched else "seats.refused.no_person")
    return seating


def _open_window(arguments: argparse.Namespace) -> int:
    seated = None
    if arguments.command:
        seated = SeatedGame(Game.under(Rules.read(vars(arguments)), arguments.seed), _seating(arguments))
    gc.disable()  # until the first frame
    from scenes import launch

    options = launch.WindowOptions(getattr(arguments, "speed", None), getattr(arguments, "size", None))
    if seated and arguments.command == "demo":
        launch.demo(_profile(arguments), options, seated)
        return 0
    return 0 if launch.play(_profile(arguments, may_add=True), options, seated) else REFUSED


def _replay(arguments: argparse.Namespace) -> None:
    game = Game.from_record(read_record(arguments.file))
    print(json.dumps(game.summary()) if arguments.json else text_sheet(game))


def _export(arguments: argparse.Namespace) -> None:
    store = Store(_profile(arguments).folder)
    seated, notices = store.load_game() or store.last_finished(), store.take_notices()
    if seated is None:
        raise Refusal("command.nothing_read", cause=notices[0]) if notices else Refusal("command.nothing_to_export")
    if arguments.file in (None, Path("-")):
        print(to_json(seated.to_record()), end="")
    else:
        write_record(arguments.file, seated.to_record())
    for notice in notices:
        print(notice, file=sys.stderr)


def _import(arguments: argparse.Namespace) -> None:
    seated = SeatedGame.imported(read_record(arguments.file))
    store = Store(_profile(arguments, may_add=True).folder)
    store.claim()
    try:
        saved, notices = store.begin(seated), store.take_notices()
    finally:
        store.release()
    if not saved:
        raise Refusal("command.not_imported", cause=notices[-1] if notices else "")
    for notice in notices:
        print(notice, file=sys.stderr)
    print(Phrase("command.imported"))


def _arena(arguments: argparse.Namespace) -> None:
    from manni.ai.arena import contest, mean_and_error

    rules, deals, figures = Rules.read(vars(arguments)), arguments.deals, []
    for figure in contest(arguments.level, arguments.rival, rules, deals, arguments.seed or 0):
        figures.append(figure)
        if 30 * len(figures) // deals != 30 * (len(figures) - 1) // deals or sys.stderr.isatty():
            print(f"\r[{'#' * (30 * len(figures) // deals):<30}] {len(figures)}/{deals}", end="", file=sys.stderr)
    print(file=sys.stderr)
    mean, error = mean_and_error(figures)
    sides = {"level": arguments.level, "rival": arguments.rival, "variant": rules.variant.key, "deals": deals}
    print(Phrase("command.arena", **sides, mean=mean, error=error, low=mean - 1.96 * error, high=mean + 1.96 * error))


def _cloud(arguments: argparse.Namespace) -> None:
    from saves.sync.commands import run

    folder = _profile(arguments, may_add=arguments.url is not None).folder
    run(folder, arguments.action, arguments.url, arguments.name, arguments.allow_http, arguments.keep)


def _serve(arguments: argparse.Namespace) -> None:
    try:
        from saves.server.run import serve
    except ModuleNotFoundError as error:
        raise Refusal("command.no_server", module=error.name) from None
    serve(arguments.host, arguments.port, arguments.database)


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())


def _prepare_process() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # a windowed build has no console
            setattr(sys, name, io.StringIO())
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command, and returns its exit status."""
    _prepare_process()
    if PACKAGED:
        import multiprocessing

        multiprocessing.freeze_support()
    arguments = _parser().parse_args(argv)
    try:
        status: int = arguments.run(arguments) or 0
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader has seen enough; Python must not complain as it closes the stream
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return REFUSED
    except Refusal as refusal:
        print(_one_line(str(refusal)), file=sys.stderr)
        return REFUSED
    except Exception as error:
        from saves.local.crash import write_log

        log = write_log(data_folder(), error)
        cause = _one_line(f"{type(error).__name__}: {error}")[:200]
        print(Phrase("command.logged" if log else "command.unlogged", cause=cause, log=log), file=sys.stderr)
        return REFUSED
    return status


if __name__ == "__main__":
    sys.exit(main())
