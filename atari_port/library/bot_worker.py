"""What runs in a bot's own process, where it can stall or crash without taking the game along."""

import importlib
import inspect
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from multiprocessing.connection import Connection
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from atari_port.content import ContentPack
from atari_port.core import Command, Phase, Setup
from atari_port.errors import ScorchError
from atari_port.library.bot import Bot
from atari_port.library.match import Match

EXAMPLE = "example"
_EXAMPLE_MODULE = "atari_port.library.example_bot"


class Question(NamedTuple):
    """The commands given since the last question, after a new match if there is a `start`."""

    start: tuple[Setup, ContentPack] | None
    commands: Sequence[Command]


def follow_parent() -> None:
    """In a child process: leave Ctrl+C to the parent, and end when it does, however it ends."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def serve(spec: str, pipe: Connection) -> None:
    """Say None once the bot is loaded, then answer each question with commands. Text is a fault."""
    follow_parent()
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # the bot's prints stay out of the results
    with suppress(EOFError, OSError):
        try:
            bot_class = load_bot(spec)
        except BaseException as error:
            pipe.send(_describe(error))
            return
        pipe.send(None)
        _answer_questions(bot_class, pipe)


def _answer_questions(bot_class: type[Bot], pipe: Connection) -> None:
    while True:
        question: Question = pipe.recv()
        answer: list[Command] | str
        try:
            if question.start:
                match, bot = Match._of(*question.start), bot_class()
            match._run(question.commands)
            copy = match.clone()
            (bot.shop if match.phase is Phase.SHOP else bot.take_turn)(copy)
            answer = list(copy._commands_since(match))
        except BaseException as error:
            answer = _describe(error)
        pipe.send(answer)


def load_bot(spec: str) -> type[Bot]:
    """`spec` is "example", or a .py file or a module, with ":Class" if it has several bots."""
    source, _, name = spec.rpartition(":")
    if not source or not name.isidentifier():
        source, name = spec, ""
    module = _load_module(source)
    bots = {
        key: value
        for key, value in vars(module).items()
        if inspect.isclass(value) and issubclass(value, Bot) and not inspect.isabstract(value)
        if key == name or (not name and value.__module__ == module.__name__)
    }
    if not bots:
        raise ScorchError(
            f"has no class {name or 'at all'} that derives from Bot and has take_turn"
        )
    if len(bots) > 1:
        raise ScorchError(f"has several bots; add one of :{', :'.join(bots)}")
    return next(iter(bots.values()))


def _load_module(source: str) -> ModuleType:
    if not source.lower().endswith(".py"):
        sys.path.append(str(Path.cwd()))
        return importlib.import_module(_EXAMPLE_MODULE if source == EXAMPLE else source)
    sys.path.append(str(Path(source).absolute().parent))
    loader = SourceFileLoader("scorch_bot", source)
    spec = spec_from_loader(loader.name, loader)
    assert spec is not None
    module = sys.modules[loader.name] = module_from_spec(spec)
    loader.exec_module(module)
    return module


def _describe(error: BaseException) -> str:
    """One line, with the last place in the bot's own code."""
    ours = str(Path(__file__).parents[1])
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith((ours, "<frozen"))]
    where = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
    kind = "" if type(error) is ScorchError else f"{type(error).__name__}: "
    return " ".join(f"{kind}{error}{where}".split())
